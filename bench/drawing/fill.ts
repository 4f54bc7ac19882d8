import type { Layer } from './scene.ts'

/** The numbers of one mark: the arguments of `Layer.put`. */
export const STRIDE = 8

/** Has a layer show marks that were noted as numbers. */
export function fill(layer: Layer, marks: Float32Array | undefined): void {
  layer.begin()
  for (let i = 0; marks && i < marks.length; i += STRIDE)
    layer.put(
      marks[i] | 0,
      marks[i + 1],
      marks[i + 2],
      marks[i + 3],
      marks[i + 4],
      marks[i + 5],
      marks[i + 6] | 0,
      marks[i + 7],
    )
  layer.end()
}
