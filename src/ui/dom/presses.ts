import { spokenFor } from '../../browser/input/keyboard.ts'
import { takePresses } from '../../browser/input/presses.ts'
import type { Player } from '../../browser/player.ts'
import type { Menu, Order } from '../model/types.ts'
import type { Mirror } from './mirror.ts'
import { isFor, ownerOf } from './seats.ts'

type Verb = Order['do']

const CODES: Partial<Record<Verb, RegExp>> = {
  up: /^((Arrow|Pad|Stick)Up|KeyW)$/,
  down: /^((Arrow|Pad|Stick)Down|KeyS)$/,
  left: /^((Arrow|Pad|Stick)Left|KeyA)$/,
  right: /^((Arrow|Pad|Stick)Right|KeyD)$/,
  confirm: /^(Enter|NumpadEnter|Space|PadA)$/,
  back: /^(Escape|Backspace|PadB)$/,
}

/** The keys that leave a field. All others are for its text. */
const LEAVING: Record<string, Verb> = { ArrowUp: 'up', ArrowDown: 'down', Enter: 'down', Escape: 'back' }

export function verbOf(code: string): Verb | undefined {
  return (Object.keys(CODES) as Verb[]).find((verb) => CODES[verb]!.test(code))
}

function isDirection(verb: Verb | undefined): boolean {
  return !!verb && verb !== 'confirm' && verb !== 'back'
}

function canGoBack({ path, cancel, spelling }: Menu): boolean {
  return path.length > 0 || cancel || spelling
}

/** The game's actions that a key or a pad control holds at a seat. */
function actionsOf(player: Player, code: string, seat: number): string[] {
  const { controls } = player.seats[seat]
  return Object.keys(controls).filter((action) => controls[action].includes(code))
}

/** What a key means at a seat. The keys that steer the game steer menus, in any part of the keyboard and if rebound. */
function meaningOf(player: Player, code: string, seat: number): Verb | undefined {
  const usual = verbOf(code)
  if (usual && !isDirection(usual)) return usual
  const actions = actionsOf(player, code, seat)
  const declared: string[] = actions.flatMap((action) => player.run.game.controls[action] ?? [])
  const guest = actions.length > 0 && !!player.seats[seat].keyboard
  return usual ?? declared.map(verbOf).find(isDirection) ?? (guest ? 'confirm' : undefined)
}

/** The menu that a press is for: the top one of its seat. Keys that nobody binds serve all who share the keyboard. */
function menuFor(
  player: Player,
  mirrors: Mirror[],
  code: string,
  seat: number,
  key: boolean,
): Mirror | undefined {
  const open = mirrors.filter(({ menu }) => menu.keys).reverse()
  const own = open.find(({ menu }) => isFor(player, menu, seat))
  if (!key || actionsOf(player, code, seat).length) return own
  const guest = open.find(
    ({ menu }) => !isFor(player, menu, seat) && ownerOf(player, menu)?.keyboard !== undefined,
  )
  return /Enter$/.test(code) ? (guest ?? own) : (own ?? guest)
}

/** Handles a key that was pressed in a field, and returns whether it is taken from the text. */
function leaveField(mirror: Mirror, event: KeyboardEvent): boolean {
  // By `key`, as a phone's keyboard gives no code. Safari reports the Enter that ends a composition as key 229.
  const verb = event.keyCode === 229 ? undefined : LEAVING[event.key]
  if (!verb) return false
  if (event.repeat && !event.key.startsWith('Arrow')) return true
  if (event.key === 'Enter' || !mirror.menu.keys) (event.composedPath()[0] as HTMLElement).blur()
  if (mirror.menu.keys) mirror.send({ do: verb === 'back' && !canGoBack(mirror.menu) ? 'down' : verb })
  return true
}

/**
 * Turns keys and pad controls into commands for the menus that are `live`, and keeps those from the game and the shell.
 * While `isSudden`, a button that the game also uses answers nothing: the player may still be hammering it.
 */
export function obeyPresses(player: Player, live: () => Mirror[], isSudden: () => boolean): void {
  /** The controls whose last press a menu took. One that was held before the menu opened does not repeat in it. */
  const held = new Set<string>()

  const take = (code: string, repeat: boolean, event: KeyboardEvent | undefined, seat: number): boolean => {
    const mirrors = live()
    const target = event?.composedPath()[0] as HTMLElement | undefined
    const within = target instanceof Node ? mirrors.find(({ root }) => root.contains(target)) : undefined
    if (!mirrors.length || event?.ctrlKey || event?.altKey || event?.metaKey) return false
    if (within && target instanceof HTMLInputElement) return leaveField(within, event!)
    if (!player.seats[seat]) return false
    if (!within && (!player.active || (event && spokenFor(event)))) return false
    const verb = event ? meaningOf(player, code, seat) : verbOf(code)
    if (within && !within.menu.keys && verb === 'confirm') {
      if (!repeat) target!.click()
      return true
    }
    const mirror = menuFor(player, mirrors, code, seat, !!event)
    if (!verb || !mirror || (verb === 'back' && !canGoBack(mirror.menu))) return false
    if (repeat && !held.has(`${seat} ${code}`)) return !!event
    const hasty = repeat || (isSudden() && actionsOf(player, code, seat).length > 0)
    if (isDirection(verb) || !hasty) mirror.send({ do: verb }, seat)
    return true
  }

  takePresses(player, (code, repeat, event, seat) => {
    const taken = take(code, repeat, event, seat ?? -1)
    if (taken) player.input.device = event ? (event.code ? 'keyboard' : player.device) : 'pad'
    if (!repeat) held[taken ? 'add' : 'delete'](`${seat} ${code}`)
    return taken
  })
}
