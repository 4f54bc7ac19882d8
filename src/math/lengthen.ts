type Numbers = Float64Array | Float32Array | Int32Array | Uint8Array

/** A copy of a typed array, with zeros added up to `length`. */
export function lengthen<List extends Numbers>(numbers: List, length: number): List {
  const longer = new (numbers.constructor as new (length: number) => List)(length)
  longer.set(numbers)
  return longer
}
