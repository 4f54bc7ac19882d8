import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import { createFilter, resample } from './steps.ts'

/** A filter: squares of `size` game units, each of the mean colour of what it covers. */
export function pixelate(size = 8): Filter {
  finite('pixelate size', size, 0)
  return createFilter('pixelate', (pass) => {
    const { surface, surfaces, left, top } = pass
    const side = Math.min(size * pass.view.density, Math.max(surface.width, surface.height))
    if (side <= 1) return
    // The grid starts at the top left of the game, so it keeps still when a layer's area moves.
    const x = left - Math.ceil(left / side) * side
    const y = top - Math.ceil(top / side) * side
    const columns = Math.ceil((surface.width - x) / side)
    const rows = Math.ceil((surface.height - y) / side)
    // A first copy gives each square a power of two of pixels a side, and halving then finds their mean.
    let pixels = 2 ** Math.ceil(Math.log2(side) - 1)
    let squares = surfaces.take(columns * pixels, rows * pixels)
    const scale = pixels / side
    resample(pass, surface, squares, { scale, x: -x * scale, y: -y * scale })
    for (; pixels > 1; pixels /= 2) {
      const half = surfaces.take(squares.width / 2, squares.height / 2)
      resample(pass, squares, half, { scale: 0.5 })
      surfaces.give(squares)
      squares = half
    }
    resample(pass, squares, surface, { scale: side, x, y, nearest: true })
    surfaces.give(squares)
  })
}
