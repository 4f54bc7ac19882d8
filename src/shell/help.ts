import type { Player } from '../browser/player.ts'
import type { Controls } from '../core/game.ts'
import { onPad } from './caps.ts'
import { CURSOR } from './cursor.ts'
import { h, words } from './dom.ts'
import type { Session } from './session.ts'

const PAUSES = ['Escape', 'KeyP', 'PadStart']
const DIRECTIONS = ['up', 'left', 'down', 'right']

/** Whether a game is played by pointing. */
export function pointed({ controls }: Player): boolean {
  return !Object.keys(controls).length
}

/** Every key and pad control that plays the game. */
export function playCodes(player: Player): string[] {
  return Object.values(pointed(player) ? CURSOR : player.controls).flat()
}

/** The keys and pad controls that pause: those of the usual ones that the game leaves free. */
export function pauseCodes(player: Player): string[] {
  const taken = playCodes(player)
  return PAUSES.filter((code) => !taken.includes(code))
}

/** An action's name as players see it: its on-screen label, if that is a word. */
export function actionName({ run }: Player, action: string): string {
  const label = run.game.touch?.labels?.[action]
  return label && /\p{L}{2}/u.test(label) ? label : words(action)
}

function item(label: string, caps: string[] = []): HTMLElement {
  return h('li', {}, ...caps.map((cap) => h('kbd', {}, cap)), h('span', {}, label))
}

/** A line for each action, but one for four directions that are nothing more than that. */
function lines({ player, caps, device }: Session, controls: Controls): HTMLElement[] {
  const pad = device === 'pad'
  const capsOf = (codes: readonly string[]): string[] =>
    codes.filter((code) => onPad(code) === pad).map((code) => caps.of(code))
  const all = Object.keys(controls).map((action) => ({ action, held: capsOf(controls[action]) }))
  const ways = DIRECTIONS.flatMap((way) => all.filter(({ action }) => action === way))
  const plain = ways.filter(
    ({ action, held }) => actionName(player, action) === words(action) && held.length === ways[0].held.length,
  )
  const items: HTMLElement[] = []
  if (plain.length === 4 && ways[0].held.length) {
    // "Stick ↑", "Stick ←"… become "Stick"; keys become "W A S D".
    const groups = ways[0].held.map((_, i) => ways.map(({ held }) => held[i].replace(/ [↑←↓→]$/, '')))
    items.push(
      item(
        'Move',
        groups.map((group) => [...new Set(group)].join(' ')),
      ),
    )
  }
  for (const { action, held } of all)
    if (held.length && !(plain.length === 4 && DIRECTIONS.includes(action)))
      items.push(item(actionName(player, action), pad ? held.slice(0, 1) : held))
  return items
}

function contents(session: Session): HTMLElement[] {
  const { player, caps, device } = session
  if (device === 'touch')
    return [item(pointed(player) ? 'Touch the picture to play.' : 'Play with the controls on the screen.')]
  const pauses = pauseCodes(player).filter((code) => onPad(code) === (device === 'pad'))
  const pause = pauses.length
    ? [
        item(
          'Pause',
          pauses.map((code) => caps.of(code)),
        ),
      ]
    : []
  if (!pointed(player)) return [...lines(session, player.controls), ...pause]
  const mouse = device === 'pad' ? [] : [item('Point and click, or', ['Mouse'])]
  return [...mouse, ...lines(session, CURSOR), ...pause]
}

/** The controls for the device in hand, and a function that keeps them so: call it at each frame. */
export function help(session: Session): [list: HTMLElement, refresh: () => void] {
  const list = h('ul', { class: 'help', 'aria-label': 'Controls' })
  let shown = ''
  const refresh = (): void => {
    const due = session.device + session.caps.revision
    if (due !== shown) list.replaceChildren(...contents(session))
    shown = due
  }
  refresh()
  return [list, refresh]
}
