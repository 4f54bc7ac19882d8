import settings from 'virtual:tickwright-settings'
import { inside } from '../browser/input/keyboard.ts'
import { watchPresses } from '../browser/input/presses.ts'
import type { MountSettings, Player } from '../browser/player.ts'
import type { Game } from '../core/types/game.ts'
import type { Match } from '../online/match/types.ts'
import type { ShellSettings } from '../shell/settings.ts'
import { leaveMoment, takeUpMoment } from './handover.ts'
import { latest, shown, unloaded } from './hot.ts'
import { TimeMachine } from './machine.ts'
import type { Problem } from './messages.ts'
import { offerPair } from './pair/offer.ts'
import { ownSide, type Side } from './pair/side.ts'
import { Panel, ROOMY } from './panel.ts'
import { Probe } from './probe.ts'

/** Every inspector in the page. Only that of the game last used, the last here, is shown. */
const panels: Panel[] = []

function bringForward(panel: Panel | undefined): void {
  if (panel && panel !== panels.at(-1)) panels.push(...panels.splice(panels.indexOf(panel), 1))
  for (const other of panels) if (other !== panels.at(-1)) other.host.remove()
  const front = panels.at(-1)?.host
  if (front && !front.isConnected) document.documentElement.append(front)
}

/** Calls `press` for the inspector's key, unless it is meant for the game or for a field. */
function onBackquote(player: Player, press: () => void): void {
  watchPresses(player, (code, repeat, event) => {
    if (code !== 'Backquote' || !event || repeat) return
    const shortcut = event.ctrlKey || event.metaKey || event.altKey
    const taken =
      event.defaultPrevented || player.input.actionsOf(code).length || inside(event, 'input,textarea')
    if (!shortcut && !taken) press()
  })
}

/** A side of a pair has no inspector, and takes no new code: the pair starts again after a save. */
function attachSide(player: Player, side: Side): void {
  shown.set(player, { replace() {}, refuse() {} })
  player.on(
    'start',
    () => player.online && side.entered((player.online as unknown as { match: Match }).match),
  )
  onBackquote(player, side.swap)
}

function attach(player: Player, server: string | undefined): void {
  const { folded = innerWidth < ROOMY, checks = true } = settings
  const hot = import.meta.hot!
  const probe = new Probe(player, checks)
  const machine = new TimeMachine(player, probe)
  const panel = new Panel(player, machine, probe, [offerPair(player, machine, server)])
  panel.toggle(!folded)
  panels.push(panel)
  bringForward(panel)
  shown.set(player, { replace: (game) => machine.reload(game), refuse: (error) => machine.refuse(error) })

  const check = (): unknown => checks && hot.send('tickwright:check')
  const listeners = Object.entries({
    'vite:beforeFullReload': () => player.run?.tape && !player.online && leaveMoment(player, machine),
    'vite:afterUpdate': check,
    'tickwright:problems': (problems: Problem[]) => panel.list(problems),
    'tickwright:asset': () =>
      (player.run?.game.assets || !player.run) && machine.reload(unloaded(player.game)),
  })
  for (const [event, listener] of listeners) hot.on(event, listener)
  check()
  player.ready.then(() => (shown.has(player) && player.run ? takeUpMoment(player, machine) : undefined))

  player.on('frame', () => player.active && bringForward(panel))
  onBackquote(player, () => panel.host.isConnected && panel.toggle())
  player.on('destroy', () => {
    shown.delete(player)
    for (const [event, listener] of listeners) hot.off(event, listener)
    panel.host.remove()
    panels.splice(panels.indexOf(panel), 1)
    bringForward(undefined)
  })
}

/** A `mount` or `shell` that shows the newest code of a game, and gives one that takes input an inspector. */
export function inspecting<Show extends (game: Game, host: Element | null, given?: MountSettings) => Player>(
  plain: Show,
): Show {
  return ((game, host, given) => {
    const player = plain(latest(game), host, given)
    if (given?.interactive === false) return player
    const side = ownSide()
    if (side) attachSide(player, side)
    else attach(player, (given as ShellSettings | undefined)?.server)
    return player
  }) as Show
}
