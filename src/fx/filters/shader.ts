import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { fail, finite } from '../../math/check.ts'
import type { Point } from '../../math/vector.ts'
import { channels, type Numbers, shade } from './programs.ts'
import { createFilter, needObject, replace, takeLike } from './steps.ts'

/** A uniform's value: a `float`, a `bool`, a `vec2`, a `vec3`, a `vec4`, or a CSS colour, which is a `vec4`. */
export type Uniform =
  | number
  | boolean
  | Point
  | readonly [number, number]
  | readonly [number, number, number]
  | readonly [number, number, number, number]
  | string

/** What may be given for uniforms that were declared with these defaults. */
export type UniformValues<Defaults> = {
  [Name in keyof Defaults]?: Defaults[Name] extends number
    ? number
    : Defaults[Name] extends boolean
      ? boolean
      : Defaults[Name] extends string
        ? string
        : Defaults[Name] extends Point | readonly [number, number]
          ? Point | readonly [number, number]
          : Defaults[Name] extends readonly [number, number, number]
            ? readonly [number, number, number]
            : readonly [number, number, number, number]
}

/** A filter with the defaults of its uniforms. Calling it makes one with other values. */
export interface Shader<Defaults> extends Filter {
  (values?: UniformValues<Defaults>): Filter
}

/** The names that every shader has. */
const GIVEN = ['picture', 'uv', 'fragColor', 'time', 'size', 'corner']

/** What each kind of uniform is called in an error. */
const KINDS = {
  float: 'a number',
  bool: 'true or false',
  color: 'a CSS colour',
  vec2: 'a point or 2 numbers',
  vec3: '3 numbers',
  vec4: '4 numbers',
}

type Kind = keyof typeof KINDS

function kindOf(value: unknown): Kind | undefined {
  if (typeof value === 'number') return 'float'
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'string') return 'color'
  if (Array.isArray(value)) return ([undefined, undefined, 'vec2', 'vec3', 'vec4'] as const)[value.length]
  return 'x' in Object(value) ? 'vec2' : undefined
}

/** A checked copy of a value. A colour stays as it is, since only a renderer can read it. */
function copyOf(name: string, kind: Kind, value: Uniform): Numbers[string] | string {
  const where = `shader ${name}`
  if (kindOf(value) !== kind) fail(where, KINDS[kind], value)
  if (typeof value === 'string') return value
  if (typeof value !== 'object') return finite(where, Number(value))
  return ('x' in value ? [value.x, value.y] : value).map((part) => finite(where, part))
}

/** The first error of a compiler's log, with the line of `source` that it is about. */
function explain(log: string, source: string): string {
  // Source 1 is the author's: the lines before it are source 0.
  const [, number, reason] = /ERROR: 1:(\d+): (.*)/.exec(log) ?? []
  if (!reason) return `shader: ${log.replace(/ERROR: (-?\d+:-?\d+: )?|\0/g, '').trim()}`
  const line = source.split(/\r\n?|\n/)[Number(number) - 1] ?? ''
  return `shader: line ${number}: ${reason}\n  ${number} | ${line.trim()}`
}

/**
 * A filter from a fragment shader of your own, in GLSL ES 3.00. Its `main` reads `picture` at `uv` and sets
 * `fragColor`, and may use `time`, `size` and `corner`. Each of `uniforms` is declared for it, with the type of its
 * default value. Canvas2D draws the picture without it.
 */
export function shader<Defaults extends Record<string, Uniform> = Record<never, never>>(
  source: string,
  uniforms: Defaults = {} as Defaults,
): Shader<Defaults> {
  if (typeof source !== 'string') fail('shader', 'GLSL code', source)
  needObject('shader', uniforms, '{ strength: 1 }')
  const kinds = Object.entries(uniforms).map(([name, value]): [string, Kind] => {
    if (GIVEN.includes(name) || !/^[a-z]\w*$/i.test(name))
      fail('shader', `a GLSL name other than ${GIVEN.join(', ')}`, name)
    const kind = kindOf(value)
    return [
      name,
      kind ?? fail(`shader ${name}`, 'a number, a boolean, a point, 2 to 4 numbers or a colour', value),
    ]
  })
  const names = Object.keys(uniforms).join(' ')
  const declared = kinds
    .map(([name, kind]) => `uniform ${kind === 'color' ? 'vec4' : kind} ${name};`)
    .join('')
  // A file's byte order mark and version line may only stand at the very start, which is taken.
  const body = source.replace(/^\uFEFF/, '').replace(/^[ \t]*#version.*/m, '')
  const code = `uniform float time;uniform vec2 size,corner;${declared}\n#line 1 1\n${body}`

  const create = (given: UniformValues<Defaults> = {}): Filter => {
    needObject('shader', given, `{ ${names.replaceAll(' ', ', ')} }`)
    checkSettings<object, string>('shader', given, names as never)
    const copies = kinds.map(([name, kind]) => copyOf(name, kind, given[name] ?? uniforms[name]))
    return createFilter('shader', (pass) => {
      const { surface: from, view, left, top, time } = pass
      const values: Record<string, Numbers[string]> = {
        time,
        size: [from.width / view.density, from.height / view.density],
        corner: [-left / view.density, -top / view.density],
      }
      copies.forEach((copy, i) => {
        values[kinds[i][0]] = typeof copy === 'string' ? channels(pass, copy) : copy
      })
      if (!pass.gl) return
      const to = takeLike(pass, from)
      shade(pass, { code, values, from, to, nearest: view.pixelArt, explain: (log) => explain(log, source) })
      replace(pass, to)
    })
  }
  return Object.assign(create, create())
}
