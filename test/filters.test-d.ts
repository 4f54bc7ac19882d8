// The values of a shader's uniforms take their types from its defaults.
import type { Filter } from 'tickwright'
import { shader } from 'tickwright/fx'

const wave = shader('', { height: 6, on: true, at: { x: 0, y: 0 }, axis: [0, 0, 1], shine: 'white' })
wave satisfies Filter
wave({ height: 2, on: false, at: [1, 2], axis: [1, 0, 0], shine: 'red' }) satisfies Filter
shader('')() satisfies Filter
// @ts-expect-error: a misspelt name
wave({ heigth: 2 })
// @ts-expect-error: a colour for a number
wave({ height: 'red' })
// @ts-expect-error: too short for a vec3
wave({ axis: [1, 0] })
// @ts-expect-error: no vector is this long
shader('', { many: [1, 2, 3, 4, 5] })
