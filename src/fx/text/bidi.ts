// Unicode's bidirectional algorithm (UAX #9) for one line, without explicit embeddings. A canvas runs it within
// what it is given at once; this is for a line that is drawn in several pieces.
import { keep } from '../../render/cache.ts'

const LEFTWARDS = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** A letter for each class of character. The first that matches counts, and what matches none is neutral: `n`. */
const CLASSES: [string, RegExp][] = [
  ['m', /[\p{Mn}\p{Me}\u200b-\u200d]/u], // goes with the one before
  ['E', /[\d²³¹\u06f0-\u06f9]/], // European digit
  ['N', /[\u0660-\u0669\u066b\u066c]/], // Arabic digit
  ['s', /[+\-\u2212]/], // sign
  ['c', /[,.:/\u00a0\u060c]/], // separator in a number
  ['t', /[#%°±‰\u066a\p{Sc}]/u], // goes with a number
  ['A', /[\u0600-\u07bf\u0860-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/], // Arabic letter
  ['R', LEFTWARDS],
  ['L', /[\p{L}\p{Mc}\p{Nd}\p{Nl}\u200e]/u],
]

/** Each opening bracket, then its closing one. */
const BRACKETS = '()[]{}'

const known = /* @__PURE__ */ new Map<string, number[]>()

/** The class of each code unit, once numbers have taken in what belongs to them: `L`, `R`, `E`, `N` or `n`. */
function classesOf(line: string, base: string): string[] {
  let last = base
  let strong = base
  let classes = ''
  for (const character of line) {
    const kind = CLASSES.find(([, members]) => members.test(character))?.[0] ?? 'n'
    if ('LRA'.includes(kind)) strong = kind
    if (kind !== 'm') last = kind === 'E' && strong === 'A' ? 'N' : kind
    classes += last.repeat(character.length)
  }
  return `${base}${classes}`
    .replaceAll('A', 'R')
    .replace(/(?<=E)[sc](?=E)/g, 'E')
    .replace(/(?<=N)c(?=N)/g, 'N')
    .replace(/[tE]+/g, (run) => (run.includes('E') ? 'E'.repeat(run.length) : run))
    .replace(/[sct]/g, 'n')
    .replace(/L[^R]*/g, (run) => run.replaceAll('E', 'L'))
    .slice(1)
    .split('')
}

/** Gives both brackets of each pair one direction, by what they enclose. `sides` holds `L`, `R` and `n`. */
function pairBrackets(line: string, sides: string[], base: string): void {
  const open: number[] = []
  const pairs: [number, number][] = []
  for (let i = 0; i < line.length && open.length < 64; i++) {
    const kind = BRACKETS.indexOf(line[i])
    if (kind % 2 === 0) open.push(i)
    else if (kind > 0) {
      const depth = open.findLastIndex((place) => line[place] === BRACKETS[kind - 1])
      if (depth >= 0) pairs.push([open.splice(depth)[0], i])
    }
  }
  for (const [from, to] of pairs.sort((a, b) => a[0] - b[0])) {
    const inside = sides.slice(from, to)
    if (inside.every((side) => side === 'n')) continue
    let before = from
    while (sides[before] === 'n') before--
    sides[from] = sides[to] = inside.includes(base) ? base : (sides[before] ?? base)
  }
}

function resolve(line: string, leftwards: boolean): number[] {
  const base = leftwards ? 'R' : 'L'
  const classes = classesOf(line, base)
  const sides = classes.map((kind) => ('EN'.includes(kind) ? 'R' : kind))
  pairBrackets(line, sides, base)
  const settled = sides
    .join('')
    .replace(/n+/g, (run, at: number) =>
      (sides[at - 1] === sides[at + run.length] ? (sides[at - 1] ?? base) : base).repeat(run.length),
    )
  return classes.map((kind, i) => ('EN'.includes(kind) ? 2 : settled[i] === 'R' ? 1 : leftwards ? 2 : 0))
}

/** The level of each code unit of a line: what is odd runs leftwards. None if it all runs rightwards. */
export function levelsOf(line: string, leftwards: boolean): readonly number[] | undefined {
  if (!leftwards && !LEFTWARDS.test(line)) return undefined
  const key = `${+leftwards}${line}`
  return known.get(key) ?? keep(known, key, resolve(line, leftwards), 500)
}

/** Puts the pieces of a line, which come as they are read, in their order from left to right. */
export function reorder(pieces: { level: number }[]): void {
  for (const level of [2, 1])
    for (let from = 0, to = 0; from < pieces.length; from = ++to) {
      while (pieces[to]?.level >= level) to++
      pieces.splice(from, 0, ...pieces.splice(from, to - from).reverse())
    }
}

/** Between two Arabic letters of which the first reaches out to the second. */
const JOINT =
  /(?<=(?![ءآأؤإاةدذرزوٱ-ٷڈ-ڙۀۃ-ۋۍۏےۓە])(?=\p{L})\p{scx=Arabic}\p{Mn}*)(?!ء)(?=\p{L})\p{scx=Arabic}/uy

/** A stretch of a line, with joiners at its ends where its letters need them to keep their shapes. */
export function joined(line: string, from: number, to: number): string {
  const joiner = (place: number): string => {
    JOINT.lastIndex = place
    return JOINT.test(line) ? '\u200d' : ''
  }
  return joiner(from) + line.slice(from, to) + joiner(to)
}
