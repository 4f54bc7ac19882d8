import type { Player } from '../browser/player.ts'
import type { ShellView } from './view.ts'

/** How many whole screen pixels a side each of the game's pixels can have, in the room that there is now. */
function wholeScale({ root, run }: Player): number {
  const { width, height } = getComputedStyle(root)
  const [across, down] = run.game.size
  const scale = Math.min(parseFloat(width) / across, parseFloat(height) / down) * devicePixelRatio
  // Layout rounds lengths, so room of exactly the right size may measure a hair less.
  return Math.floor(scale + 0.001)
}

/**
 * Pixel art grows by whole steps, so a thin bar can cost it most of its area. Where the bar and the dock cost
 * a step, they lie over the picture instead. Returns a function that decides again.
 */
export function floatBar(player: Player, { frame }: ShellView): () => void {
  const scaleWhen = (floating: boolean): number => {
    frame.classList.toggle('floating', floating)
    return wholeScale(player)
  }
  const decide = (): void => {
    frame.classList.toggle('floating', !!player.run?.game.pixelArt && scaleWhen(true) > scaleWhen(false))
  }
  const observer = new ResizeObserver(decide)
  observer.observe(frame)
  player.on('destroy', () => observer.disconnect())
  return decide
}
