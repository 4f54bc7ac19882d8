import { mount, type Player } from 'tickwright/browser'
import { createPlayback, type Playback, record } from 'tickwright/replay'
import game, { INKS } from './game.ts'

const player: Player = mount(game, document.querySelector('#game'), { touch: false })
const replay = document.querySelector<HTMLElement>('#replay')!
const inks = document.querySelectorAll<HTMLElement>('.ink')
let playback: Playback | undefined

/** Plays the recorded input again. Nothing in the rules knows about it. */
function watch(): void {
  const { tick, state } = player.run
  playback = createPlayback(player.game, record(player.run).replay())
  playback.seek(state.began ?? tick)
  player.show(playback.run)
  player.source = playback.next
  replay.textContent = 'Skip'
}

/** Goes to the end of the replay, from where drawing goes on. */
function finish({ seek, ticks, run }: Playback): void {
  seek(ticks)
  player.show(run)
  playback = player.source = undefined
  player.speed = 1
  replay.textContent = 'Replay'
}

replay.addEventListener('click', () => (playback ? finish(playback) : watch()))
for (const ink of inks) ink.style.background = INKS[ink.dataset.action as keyof typeof INKS]

player.on('tick', ({ tick, state }) => {
  for (const ink of inks) ink.ariaPressed = `${ink.dataset.action === state.ink}`
  if (!playback) return
  // The waits between strokes go by quickly.
  player.speed = state.drawing ? 1.5 : 12
  if (tick >= playback.ticks) finish(playback)
})
