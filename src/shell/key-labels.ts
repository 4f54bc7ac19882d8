import { onPad } from '../browser/input/bindings.ts'
import { spell, type Vocabulary } from './words.ts'

const ARROWS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' }

/** What a US keyboard prints on the keys whose code does not say it. */
const SIGNS: Record<string, string> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Escape: 'Esc',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
}

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }

/** What is printed on this player's keys, as far as the browser has told. */
export class KeyLabels {
  /** Goes up whenever a label has been learnt. */
  revision = 0
  readonly #known = new Map<string, string>()
  readonly #words: Vocabulary

  constructor(words: Vocabulary) {
    this.#words = words
    // Only Chromium has a layout map, and refuses it inside a frame. Elsewhere, labels are learnt as keys are pressed.
    ;(navigator as WithKeyboard).keyboard?.getLayoutMap().then(
      (layout) => {
        for (const [code, key] of layout) this.#set(code, key)
      },
      () => {},
    )
  }

  learn({ code, key, shiftKey }: KeyboardEvent): void {
    if (!shiftKey && !this.#known.has(code) && !code.startsWith('Numpad')) this.#set(code, key)
  }

  /** A key or pad control as the player knows it. */
  of(code: string): string {
    const { keys, dPad, stick, rightStick } = this.#words
    if (Object.hasOwn(keys, code)) return keys[code]
    const [, group, direction] = /^(Arrow|Pad|Stick|Aim)(Left|Right|Up|Down)$/.exec(code) ?? []
    if (group === 'Arrow') return ARROWS[direction]
    if (group) return `${{ Pad: dPad, Stick: stick, Aim: rightStick }[group]} ${ARROWS[direction]}`
    if (onPad(code)) return code.replace(/^Pad/, '')
    return (
      this.#known.get(code) ??
      SIGNS[code] ??
      spell(code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num '))
    )
  }

  #set(code: string, key: string): void {
    if (!/^\S$/u.test(key)) return
    // The capital of ß is two letters, which no key shows.
    const capital = key.toUpperCase()
    this.#known.set(code, capital.length === key.length ? capital : key)
    this.revision++
  }
}
