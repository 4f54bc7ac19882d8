import { onPad, resolveControls } from '../browser/input/bindings.ts'
import type { Player } from '../browser/player.ts'
import type { Controls, Game } from '../core/types/game.ts'
import { CURSOR } from './cursor.ts'
import { h } from './dom.ts'
import type { Session } from './session.ts'
import type { Panel } from './view.ts'
import { nameOf, spell } from './words.ts'

const PAUSES = ['Escape', 'KeyP', 'PadStart']
const DIRECTIONS = ['up', 'left', 'down', 'right']

/** Whether a game is played by pointing. */
export function pointed({ controls }: Player): boolean {
  return !Object.keys(controls).length
}

/** Every key and pad control that plays the game. */
export function playCodes(player: Player): string[] {
  const controls = pointed(player) ? [CURSOR] : player.seats.map((seat) => seat.controls)
  return controls.flatMap((each) => Object.values(each).flat())
}

/** The keys and pad controls that pause: those of the usual ones that the game leaves free. */
export function pauseCodes(player: Player): string[] {
  const taken = playCodes(player)
  return PAUSES.filter((code) => !taken.includes(code))
}

/** What keys and pads do on a panel that has broken into play: all that confirm, go back or pause resume it. */
export function resuming(player: Player): Pick<Panel, 'confirm' | 'back' | 'take'> {
  const resume = (): void => player.resume()
  const take = (code: string): boolean => {
    const resumes = pauseCodes(player).includes(code)
    if (resumes) resume()
    return resumes
  }
  return { confirm: resume, back: resume, take }
}

/** An action's name in the game's source: its on-screen label, if that is a word. */
function ownName({ run }: Player, action: string): string {
  const label = run.game.touch?.labels?.[action]
  return label && /\p{L}{2}/u.test(label) ? label : spell(action)
}

/** The action for each direction, where there is one. */
function walking(player: Player, controls: Controls): (string | undefined)[] {
  return DIRECTIONS.map((way) =>
    Object.keys(controls).find((action) => ownName(player, action) === spell(way)),
  )
}

/** An action's name as players see it. */
export function actionName({ player, words }: Session, action: string): string {
  return nameOf(words, action, ownName(player, action))
}

/** A warning for each action that the player's bindings have left with no key or, with `pad`, no pad control. */
export function unheld(session: Session, pad: boolean): string[] {
  const { player, words } = session
  const { controls, unused } = player.input.screen.mode
  // A seat among several always has the game's own to fall back on.
  if (player.seats.length > 1) return []
  const own = resolveControls(controls, {}, unused)
  const holds = (codes: readonly string[]): boolean => codes.some((code) => onPad(code) === pad)
  return Object.keys(own)
    .filter((action) => holds(own[action]) && !holds(player.controls[action]))
    .map((action) => (pad ? words.noPadButton : words.noKey)(actionName(session, action)))
}

function warning(session: Session): HTMLElement[] {
  const { player } = session
  const lost = player.device === 'touch' ? [] : unheld(session, player.device === 'pad')
  return lost.map((text) => h('li', { class: 'warning' }, `⚠\ufe0e ${text}`))
}

/** What is done, and the labels of what does it. */
type Line = [label: string, keys: string[]]

/** The keys of four directions together, if they are no more than that: "W A S D", "↑ ← ↓ →", "Stick". */
function joinWays(ways: (string[] | undefined)[]): string[] | undefined {
  const [first] = ways
  if (!first?.length || ways.some((keys) => keys?.length !== first.length)) return
  const groups = first.map((_, i) => new Set(ways.map((keys) => keys![i].replace(/ [↑←↓→]$/, ''))))
  return groups.map((group) => [...group].join(' '))
}

/** A part of the keyboard in a few signs: the keys that walk, or else the first few. */
export function keyboardLabel({ player, keyLabels }: Session, controls: Controls): string {
  const walks = walking(player, controls)
  const actions = walks.every((action) => action) ? (walks as string[]) : Object.keys(controls)
  const keys = actions.flatMap((action) => controls[action].find((code) => !onPad(code)) ?? [])
  return keys
    .slice(0, DIRECTIONS.length)
    .map((code) => keyLabels.of(code))
    .join(' ')
}

/** What moving and pressing the pointer do. A game that is played by pointing, and does not say, may use both. */
function verbsOf({ player, words }: Session): NonNullable<Game['pointer']> {
  const { pointer } = player.run.game
  if (!pointer) return pointed(player) ? { move: words.move, press: words.press } : {}
  const { move, press } = pointer
  return { move: move && nameOf(words, move, move), press: press && nameOf(words, press, press) }
}

function touchLines(session: Session): Line[] {
  const { player, words } = session
  const { touch, pointer } = player.run.game
  const { move, press } = verbsOf(session)
  const steered = Object.values(touch?.stick ?? {})
  const names = (actions: string[]): string => actions.map((action) => actionName(session, action)).join(', ')
  const buttons = Object.keys(player.controls).filter((action) => !steered.includes(action))
  const lines: [label: string | undefined | false, key: string][] = [
    [player.touch && steered.length > 0 && words.move, words.stick],
    [player.touch && names(buttons), words.buttons],
    // A finger cannot point without pressing.
    [!(pointed(player) && pointer?.press) && move, words.drag],
    [press, words.tap],
  ]
  const offered = lines.flatMap(([label, key]): Line[] => (label ? [[label, [key]]] : []))
  return offered.length || pointed(player) ? offered : [[words.onScreenOff, []]]
}

function linesFor(session: Session): Line[] {
  const { player, keyLabels, words } = session
  const { device } = player
  const { controls } = session.seat
  if (device === 'touch') return touchLines(session)
  const labelsOf = (codes: readonly string[]): string[] =>
    codes.filter((code) => onPad(code) === (device === 'pad')).map((code) => keyLabels.of(code))
  const { move, press } = verbsOf(session)
  const cursor = (action: string): string[] => (pointed(player) ? labelsOf(CURSOR[action]) : [])
  const mouse = (key: string): string[] => (device === 'pad' ? [] : [key])
  const actions = Object.keys(controls)
  const walks = walking(player, controls)
  const ways = joinWays(walks.map((action) => (action ? labelsOf(controls[action]) : undefined)))
  const lines = actions
    .filter((action) => !(ways && walks.includes(action)))
    .map((action): Line => [actionName(session, action), labelsOf(controls[action])])
  if (ways) lines.unshift([words.move, ways])
  const steering = joinWays(DIRECTIONS.map((way) => cursor(way))) ?? []
  if (move) lines.push([move, [...mouse(words.mouse), ...steering]])
  if (press) {
    const keys = [...mouse(words.click), ...cursor('press')]
    const same = lines.find(([label]) => label === press)
    if (same) same[1].push(...keys)
    else lines.push([press, keys])
  }
  if (session.shows('pause')) lines.push([words.pause, labelsOf(pauseCodes(player))])
  return lines.filter(([, held]) => held.length)
}

function item([label, keys]: Line): HTMLElement {
  return h('li', {}, ...keys.map((key) => h('kbd', {}, key)), h('span', {}, label))
}

/** The controls for the device in hand, and a function that keeps them so: call it at each frame. */
export function help(session: Session): [list: HTMLElement, refresh: () => void] {
  const list = h('ul', { class: 'help', 'aria-label': session.words.controls })
  let shown = ''
  const refresh = (): void => {
    const due = `${session.player.device} ${session.lastSeat} ${session.keyLabels.revision}`
    if (due !== shown) list.replaceChildren(...linesFor(session).map(item), ...warning(session))
    shown = due
  }
  refresh()
  return [list, refresh]
}
