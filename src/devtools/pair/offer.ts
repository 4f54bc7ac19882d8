import type { Player } from '../../browser/player.ts'
import { button, h } from '../../shell/dom.ts'
import type { Part } from '../controls.ts'
import type { TimeMachine } from '../machine.ts'
import { type Pairing, PairView } from './view.ts'

/** The inspector's way to two players side by side, for a mode with seats for them. */
export function offerPair(player: Player, machine: TimeMachine, server: string | undefined): Part {
  const key = `tickwright-pair:${location.pathname}:${player.game.id}`
  let view: PairView | undefined
  function open(pairing: Pairing): void {
    // Noted in the tab, it comes back when the page reloads.
    const note = (): void => sessionStorage.setItem(key, JSON.stringify(pairing))
    // The round behind the view waits, whatever is pressed.
    const { frozen } = machine
    const stop = player.on('frame', () => machine.frozen || machine.freeze(true))
    player.pause()
    view = new PairView(player.game.id, server!, pairing, note, () => {
      stop()
      sessionStorage.removeItem(key)
      machine.freeze(frozen)
    })
    note()
  }
  player.on('destroy', () => view?.close())
  player.ready.then(() => {
    try {
      const noted = server && sessionStorage.getItem(key)
      if (noted) open(JSON.parse(noted))
    } catch {
      // Where storage is blocked, nothing was noted.
    }
  })

  const start = (): void =>
    open({ mode: player.game.modes ? `${player.run.options.mode}` : '', lag: { lag: 100, jitter: 20 } })
  const enter = button('pad', 'Two players, side by side', start, { class: 'grow' })
  const element = h(
    'section',
    {},
    h('div', { class: 'row' }, enter),
    !server && h('small', {}, 'This needs the shell, with a server.'),
  )
  return [
    element,
    () => {
      element.hidden = (player.run?.game.players?.[1] ?? 1) < 2 || !!player.online
      enter.disabled = !server
    },
  ]
}
