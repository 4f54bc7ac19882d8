import type { Font, Ink, Line, Studio } from '../studio.ts'

/** Text whose characters can be set one by one. Any other may need shaping, so it is set a line at a time. */
export const LATIN = /^[ -~\xa0-\xac\xae-\xff]*$/

/** One character of a font. Its lengths are in screen pixels. */
export interface Letter {
  readonly line: Line
  readonly width: number
  /** How far from its start each following character starts, kerning included, by code; NaN until measured. */
  readonly steps: Float32Array
  /** Its picture in white, once WebGL has drawn it. */
  ink: Ink | undefined
}

/** A font's {@link LATIN} characters, from which text that changes every frame is set with no new painting. */
export class Letters {
  readonly #letters: Letter[] = new Array(256)
  readonly #studio: Studio
  readonly #font: Font

  constructor(studio: Studio, font: Font) {
    this.#studio = studio
    this.#font = font
  }

  get(code: number): Letter {
    return this.#letters[code] ?? this.#add(code)
  }

  /** How far after the start of `letter` the character `code` starts. */
  step(letter: Letter, code: number): number {
    if (Number.isNaN(letter.steps[code])) this.#kern(letter, code)
    return letter.steps[code]
  }

  /** The width of a line. */
  width(text: string): number {
    let width = 0
    for (let i = 0; i < text.length; ) {
      const letter = this.get(text.charCodeAt(i++))
      width += i < text.length ? this.step(letter, text.charCodeAt(i)) : letter.width
    }
    return width
  }

  #add(code: number): Letter {
    const line = this.#studio.line(this.#font, String.fromCharCode(code))
    this.#letters[code] = {
      line,
      width: line.metrics.width,
      steps: new Float32Array(256).fill(NaN),
      ink: undefined,
    }
    return this.#letters[code]
  }

  #kern(letter: Letter, code: number): void {
    const next = this.get(code)
    letter.steps[code] =
      this.#studio.line(this.#font, letter.line.text + next.line.text).metrics.width - next.width
  }
}

const all = /* @__PURE__ */ new WeakMap<Font, Letters>()

/** The letters of a font. */
export function lettersOf(studio: Studio, font: Font): Letters {
  return all.get(font) ?? all.set(font, new Letters(studio, font)).get(font)!
}
