import type { Input } from './input.ts'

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
export function spokenFor(event: KeyboardEvent): boolean {
  return inside(event, /Enter|Space/.test(event.code) ? `${FIELDS},${BUTTONS}` : FIELDS)
}

/** Feeds keys to the input, by their place on the keyboard. */
export function watchKeyboard(input: Input): void {
  const { listen } = input.screen
  const { seating } = input
  const down = new Set<string>()
  /** The keys whose last press brought a new player in. It does nothing else, however long it is held. */
  const joining = new Set<string>()
  const release = (code: string): void => {
    if (down.delete(code)) input.release(code)
  }
  const releaseAll = (): void => down.forEach(release)

  listen(window, 'keydown', (event: KeyboardEvent) => {
    const { code, defaultPrevented } = event
    if (event.isComposing) return
    // A modifier that the game itself binds is a game key; any other makes a browser shortcut.
    const tables = [...(input.screen.mode.keyboards ?? []), ...seating.seats.map((seat) => seat.controls)]
    const bound = tables.flatMap(Object.values).join()
    const shortcut = ['Control', 'Alt', 'Meta'].some(
      (name) => event.getModifierState?.(name) && !bound.includes(name),
    )
    const forGame = (): boolean => input.active && !shortcut && !spokenFor(event)
    if (!event.repeat) joining.delete(code)
    const part = seating.partOf(code)
    const { visiting } = seating
    if (part !== undefined && !event.repeat && forGame() && seating.join(part)) {
      input.device = 'keyboard'
      if (!visiting) joining.add(code)
    }
    if (joining.has(code) || input.keyListeners.some((listener) => listener(event) === true))
      return event.preventDefault()
    // The key with which a menu was answered is not for the game behind it.
    const taken = event.defaultPrevented && !defaultPrevented
    if (!forGame()) return
    input.device = 'keyboard'
    const seat = seating.seatOf(code)
    const actions = input.actionsOf(code)
    if (actions.length || !seat) event.preventDefault()
    if (event.repeat) return
    // A fresh press of a key that seems held means that its key-up was lost.
    release(code)
    down.add(code)
    seat?.hold(code, taken ? [] : actions)
  })
  const onKeyUp = ({ code, key, shiftKey }: KeyboardEvent): void => {
    release(code)
    // macOS sends no key-up for keys let go under Meta, and Windows only one for the two Shift keys.
    if (key === 'Meta') releaseAll()
    if (key === 'Shift' && !shiftKey) ['ShiftLeft', 'ShiftRight'].forEach(release)
  }
  // In the capturing phase, so that nothing in the page can stop a release.
  listen(window, 'keyup', onKeyUp, true)
  listen(window, 'blur pagehide visibilitychange dragstart', releaseAll)
  listen(window, 'contextmenu', (event) => event.defaultPrevented || releaseAll())
}
