// What is wrong with a step's code, in words for a beginner.
import type { Node } from 'acorn'
import leven from 'leven'

/** The name of a step's code in stack traces. */
export const FILE = 'your-game.js'

/** Something wrong in a step's code. Thrown, it stops the game; given to a {@link Warn}, the game plays on. */
export class Mistake extends Error {
  readonly line: number | undefined

  constructor(where: Node | number | undefined, message: string) {
    super(message)
    this.line = typeof where === 'object' ? where.loc!.start.line : where
  }

  /** The message as a reader sees it, after its line. */
  get report(): string {
    return this.line ? `Line ${this.line}: ${this.message}` : this.message
  }
}

/** Is told of mistakes that JavaScript lets pass. */
export type Warn = (mistake: Mistake) => void

/** Errors of the language, as Chromium, Firefox and Safari word them, and what to say instead. */
const PLAINER: [RegExp, string][] = [
  [
    /Maximum call stack|too much recursion/,
    'A function keeps calling itself, and never finishes. Can the test that should stop it ever pass?',
  ],
  [
    /access (?:lexical declaration )?'(.+)' before initialization/,
    '$1 is used before it is made. Move the line that makes it further up.',
  ],
  [/is not iterable/, 'This needs a list, such as [1, 2, 3], and was given something else.'],
  [/is not a function/, 'Something here is called with ( ), but it is not a function.'],
  [
    /Cannot (read|set) properties of|can't access property|is not an object \(evaluating/,
    'This looks inside something that is not there. Does init put it in the state?',
  ],
  [
    /^init: expected the state, an object, got undefined/,
    'init must return the state. Write return { … } in it, or put round brackets after the arrow: () => ({ … }).',
  ],
]

/** Whatever was thrown, with the line of the step's code that it came from. */
export function explain(error: unknown): Mistake {
  if (error instanceof Mistake) return error
  const { message = `${error}`, stack } = Object(error) as Partial<Error>
  const line = Number(stack?.split(`${FILE}:`)[1]?.split(':')[0]) || undefined
  for (const [pattern, words] of PLAINER) {
    const found = pattern.exec(message)
    if (found) return new Mistake(line, words.replace('$1', found[1]))
  }
  return new Mistake(line, message)
}

/** Asks after the one of `names` that is a slip of the finger away from `name`, if there is one. */
export function didYouMean(name: string, names: Iterable<string>): string | undefined {
  let best: string | undefined
  let least = Math.min(name.length >> 1, 2) + 1
  for (const other of names) {
    const distance = leven(name.toLowerCase(), other.toLowerCase())
    if (distance < least && other !== name) [best, least] = [other, distance]
  }
  return best && `Did you mean ${best}?`
}
