import type { Listen } from '../dom.ts'
import type { Player } from '../player.ts'
import { actionsOf } from './bindings.ts'
import type { Holds } from './holds.ts'

/** Elements that every key belongs to, and those that Enter and Space belong to. */
export const FIELDS = 'input,textarea,select,dialog'
export const BUTTONS = 'button,a[href],summary'

/** Whether an event comes from editable text, or from inside an element that matches `selector`. */
export function inside(event: Event, selector: string): boolean {
  return (event.composedPath() as HTMLElement[]).some(
    (node) => node.isContentEditable || node.matches?.(selector),
  )
}

/** Whether a key belongs to what has the focus: a field, a dialog, or a button that it would press. */
function spokenFor(event: KeyboardEvent): boolean {
  return inside(event, /Enter|Space/.test(event.code) ? `${FIELDS},${BUTTONS}` : FIELDS)
}

/** Feeds keys to a player's actions, by their place on the keyboard. */
export function watchKeys(player: Player, holds: Holds, listen: Listen): void {
  listen(window, 'keydown', (event: KeyboardEvent) => {
    const { controls } = player
    // A modifier that the game itself binds is a game key; any other makes a browser shortcut.
    const shortcut = ['Control', 'Alt', 'Meta'].some(
      (name) => event.getModifierState?.(name) && !Object.values(controls).join().includes(name),
    )
    if (!player.active || shortcut || event.isComposing || spokenFor(event)) return
    const actions = actionsOf(controls, event.code)
    holds.device = 'keyboard'
    if (!actions.length) return
    event.preventDefault()
    if (event.repeat) return
    // A fresh press of a key that seems held means that its key-up was lost.
    holds.hold(`key${event.code}`, [])
    holds.hold(`key${event.code}`, actions)
  })
  // In the capturing phase, so that nothing in the page can stop a release.
  listen(
    window,
    'keyup',
    (event: KeyboardEvent) => {
      holds.hold(`key${event.code}`, [])
      // macOS sends no key-up for keys let go under Meta, and Windows only one for the two Shift keys.
      if (event.key === 'Meta') holds.release('key')
      if (event.key === 'Shift' && !event.shiftKey) holds.release('keyShift')
    },
    true,
  )
  listen(window, 'blur pagehide visibilitychange dragstart', () => holds.release('key'))
  listen(window, 'contextmenu', (event) => event.defaultPrevented || holds.release('key'))
}
