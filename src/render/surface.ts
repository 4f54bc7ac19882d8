/** Makes a canvas: the page's own kind, or in Node one from a library. */
export type MakeCanvas = (width: number, height: number) => HTMLCanvasElement

/** A new canvas to paint on and read back, kept in main memory. */
export function scratch(makeCanvas: MakeCanvas, width: number, height: number): CanvasRenderingContext2D {
  return makeCanvas(width, height).getContext('2d', { willReadFrequently: true })!
}

/** The value that `map` holds for `key`; a missing one is made. A map past `limit` starts afresh. */
export function cached<Key, Value>(
  map: {
    get(key: Key): Value | undefined
    set(key: Key, value: Value): unknown
    size?: number
    clear?(): void
  },
  key: Key,
  make: () => Value,
  limit = Infinity,
): Value {
  let value = map.get(key)
  if (value === undefined) {
    if (map.size! >= limit) map.clear!()
    value = make()
    map.set(key, value)
  }
  return value
}
