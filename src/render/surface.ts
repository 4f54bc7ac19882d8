/** Makes a canvas: the page's own kind, or in Node one from a library. */
export type MakeCanvas = (width: number, height: number) => HTMLCanvasElement

/** A new canvas to paint on and read back, kept in main memory. */
export function scratch(makeCanvas: MakeCanvas, width: number, height: number): CanvasRenderingContext2D {
  return makeCanvas(width, height).getContext?.('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D
}

/** Puts a value in a cache and returns it. A cache that has reached `limit` starts afresh. */
export function keep<Key, Value>(cache: Map<Key, Value>, key: Key, value: Value, limit: number): Value {
  if (cache.size >= limit) cache.clear()
  cache.set(key, value)
  return value
}
