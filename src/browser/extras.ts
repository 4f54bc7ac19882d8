// What a game with only a pointer, circles, rects and text does not need. `mount` fetches it on demand.
import { FullCanvasBackend } from '../render/full/canvas.ts'
import { FullPainter } from '../render/full/painter.ts'
import { FullWebGlBackend } from '../render/full/webgl.ts'
import { equip } from './full/equip.ts'
import { load } from './full/loading.ts'
import { extend } from './mount.ts'

/** Gives every player, present and to come, all of `Graphics`, its actions and its assets. */
export function useExtras(): void {
  extend({ painters: [FullPainter, FullWebGlBackend, FullCanvasBackend], equip, load })
}
