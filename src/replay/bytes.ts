import { lengthen } from '../math/lengthen.ts'
import { malformed } from './error.ts'
import { checkLimit, MAX_TEXT } from './limits.ts'

const float = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))
let decoder: TextDecoder | undefined

/** Writes the format's kinds of value. */
export class Writer {
  #bytes = new Uint8Array(256)
  #length = 0

  /** All that has been written. */
  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.#length)
  }

  /** How many bytes have been written. */
  get length(): number {
    return this.#length
  }

  /** All that has been written, in an array that later writing leaves alone. */
  copy(): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(0, this.#length)
  }

  /** Starts again. */
  clear(): void {
    this.#length = 0
  }

  /** A whole number from 0 to 2⁵³, seven bits a byte, the lowest first. */
  uint(value: number): void {
    let rest = value
    for (; rest > 127; rest = Math.floor(rest / 128)) this.#byte(128 + (rest % 128))
    this.#byte(rest)
  }

  /** A whole number of either sign: 0, −1, 1, −2… are written as 0, 1, 2, 3… */
  int(value: number): void {
    this.uint(value < 0 ? -2 * value - 1 : 2 * value)
  }

  /** 32 bits, or fewer, the lowest byte first. */
  word(value: number, bits = 32): void {
    for (let shift = 0; shift < bits; shift += 8) this.#byte((value >>> shift) & 255)
  }

  /** The 64 bits of a number, the lowest byte first. */
  float(value: number): void {
    float.setFloat64(0, value, true)
    this.#reserve(8)
    for (let i = 0; i < 8; i++) this.#bytes[this.#length++] = float.getUint8(i)
  }

  /** UTF-8 after its length. */
  text(value: string | number): void {
    const bytes = new TextEncoder().encode(`${value}`)
    checkLimit('bytes in a name or in its options', bytes.length, MAX_TEXT)
    this.block(bytes)
  }

  /** Bytes after their length. */
  block(bytes: Uint8Array): void {
    this.uint(bytes.length)
    this.put(bytes)
  }

  /** Bytes as they are. */
  put(bytes: Uint8Array): void {
    this.#reserve(bytes.length)
    this.#bytes.set(bytes, this.#length)
    this.#length += bytes.length
  }

  #byte(byte: number): void {
    this.#reserve(1)
    this.#bytes[this.#length++] = byte
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return
    this.#bytes = lengthen(this.#bytes, 2 * this.#length + count)
  }
}

/** The value of some JSON in UTF-8. `what` names it, if it is not JSON. */
export function readJson(bytes: Uint8Array, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes))
  } catch {
    return malformed(`${what} cannot be read`)
  }
}

/** A value as JSON in UTF-8. */
export function writeJson(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify(value))
}

/** Reads what a {@link Writer} wrote, and refuses to pass the end. */
export class Reader {
  readonly #bytes: Uint8Array
  #at = 0

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes
  }

  /** The number of bytes not yet read. */
  get left(): number {
    return this.#bytes.length - this.#at
  }

  uint(max: number = Number.MAX_SAFE_INTEGER): number {
    let value = 0
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#at++] ?? malformed('it ends inside a number')
      value += (byte & 127) * scale
      if (!(value <= max)) malformed('a number is out of range')
      if (byte < 128) return value
    }
  }

  int(): number {
    const value = this.uint()
    return value % 2 ? -(value + 1) / 2 : value / 2
  }

  word(bits = 32): number {
    if (this.left < bits / 8) malformed('it ends inside a field')
    let value = 0
    for (let shift = 0; shift < bits; shift += 8) value |= this.#bytes[this.#at++] << shift
    return value >>> 0
  }

  float(): number {
    if (this.left < 8) malformed('it ends inside a number')
    for (let i = 0; i < 8; i++) float.setUint8(i, this.#bytes[this.#at++])
    return float.getFloat64(0, true)
  }

  text(): string {
    decoder ??= new TextDecoder('utf-8', { ignoreBOM: true })
    return decoder.decode(this.take(this.uint(MAX_TEXT)))
  }

  block(): Uint8Array {
    return this.take(this.uint())
  }

  take(count: number): Uint8Array {
    if (count > this.left) malformed('it ends inside a field')
    this.#at += count
    return this.#bytes.subarray(this.#at - count, this.#at)
  }
}
