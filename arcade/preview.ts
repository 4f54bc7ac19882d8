import { type Bot, type Game, type Run, seat } from 'tickwright'
import { mount, type Player } from 'tickwright/browser'
import { renderer, seed } from './address.ts'

/** The ticks that are played unseen, so that even a still preview shows a round under way. */
const HEAD_START = 140
/** The ticks for which the end of a round stays up. */
const LINGER = 90

/** A bot at play, round after round: in `run` if one is given. */
async function botPlayer(game: Game, mode: string, bot: Bot, screen: Element, run?: Run): Promise<Player> {
  const player = mount(game, screen, { options: { mode }, interactive: false, renderer, seed })
  await player.ready
  let lingered = 0
  player.on('start', (run) => {
    lingered = 0
    player.source = seat(bot, run)
  })
  player.on('tick', ({ over }) => over && ++lingered === LINGER && player.restart())
  player.show(run ?? player.run)
  if (!run) for (let i = 0; i < HEAD_START; i++) player.step()
  return player
}

/** A copy of the next picture that a player draws. */
function photograph(player: Player): Promise<HTMLCanvasElement> {
  const canvas = player.field.querySelector('canvas')!
  // The promise resolves once the frame is whole, and before a WebGL canvas is cleared.
  return new Promise((drawn) => player.on('draw', drawn)).then(() => {
    const copy = Object.assign(document.createElement('canvas'), {
      width: canvas.width,
      height: canvas.height,
    })
    copy.getContext('2d')!.drawImage(canvas, 0, 0)
    return copy
  })
}

/**
 * Shows a bot at play in `screen`, and resolves to a switch for whether it moves. A preview that is still,
 * or out of view, is only a picture: it has no loop and no graphics context.
 */
export async function preview(
  game: Game,
  mode: string,
  bot: Bot,
  screen: HTMLElement,
): Promise<(moving: boolean) => void> {
  let player: Player | undefined = await botPlayer(game, mode, bot, screen)
  let still: HTMLCanvasElement | undefined
  let { run } = player
  let moving = false
  let seen = false
  let queue = Promise.resolve()

  const settle = async (): Promise<void> => {
    if (moving && seen) {
      player ??= await botPlayer(game, mode, bot, screen, run)
      still?.remove()
    } else if (player) {
      still = screen.appendChild(await photograph(player))
      run = player.run
      player.destroy()
      player = undefined
    }
    // For the browser's console, and for tests.
    Object.assign(screen, { player })
  }
  const follow = (): void => {
    queue = queue.then(settle)
  }
  await new Promise<void>((observed) =>
    new IntersectionObserver((entries) => {
      seen = entries.at(-1)!.isIntersecting
      if (moving) follow()
      observed()
    }).observe(screen),
  )
  return (value) => {
    moving = value
    follow()
  }
}
