import { type Bot, type Game, seat } from 'tickwright'
import { mount } from 'tickwright/browser'
import { renderer, seed } from './address.ts'

/** The ticks that are played unseen, so that even a still preview shows a round under way. */
const HEAD_START = 105
/** The ticks for which the end of a round stays up. */
const LINGER = 90

/** Shows a bot at play, while `screen` is in view. Resolves to a switch for whether it moves. */
export async function preview(
  game: Game,
  mode: string,
  bot: Bot,
  screen: HTMLElement,
): Promise<(moving: boolean) => void> {
  const player = mount(game, screen, { options: { mode }, interactive: false, renderer, seed })
  player.pause()
  await player.ready

  let lingered = 0
  const begin = (): void => {
    lingered = 0
    player.source = seat(bot, player.run)
  }
  begin()
  for (let i = 0; i < HEAD_START; i++) player.step()
  player.on('start', begin)
  player.on('tick', (run) => {
    if (run.over && ++lingered === LINGER) player.restart()
  })

  let moving = false
  let seen = false
  const follow = (): void => (moving && seen ? player.resume() : player.pause())
  new IntersectionObserver((entries) => {
    seen = entries.at(-1)!.isIntersecting
    follow()
  }).observe(screen)
  // For the browser's console, and for tests.
  Object.assign(screen, { player })
  return (value) => {
    moving = value
    follow()
  }
}
