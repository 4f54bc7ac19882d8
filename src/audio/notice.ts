import type { Stage } from '../core/types/game.ts'
import { rect } from '../geometry/shapes.ts'
import { mixer } from './mixer.ts'

const SECONDS = 4

/** Tells the player, for a few seconds of play, that sound is missing. `stage.use(showNotice)` does so once. */
export function showNotice(stage: Stage): void {
  const stopDrawing = stage.on('draw', (g) => {
    const { notice } = mixer(stage)
    const size = Math.min(Math.max(g.width, g.height) / 44, g.width / 26)
    const style = { size, color: '#fff', align: 'center', baseline: 'middle' } as const
    const width = g.measure(notice, style).width + size * 2
    g.smooth = false
    g.fill(rect((g.width - width) / 2, g.height - size * 3, width, size * 2), '#000c', size)
    g.text(notice, g.width / 2, g.height - size * 2, style)
  })
  let shown = 0
  const stopCounting = stage.on('tick', ({ game }) => {
    if (++shown < SECONDS * (game.rate ?? 60)) return
    stopDrawing()
    stopCounting()
  })
}
