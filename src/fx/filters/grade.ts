import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import { channels, shade } from './programs.ts'
import { canvasOf, createFilter, flood, needObject, paintAfresh, replace, takeLike } from './steps.ts'

/** How colours are changed, in this order. The first four mean what they do in a CSS `filter`. */
export interface GradeSettings {
  /** Times the light: 0 is black. It is 1 unless given. */
  brightness?: number
  /** Times the distance from middle grey: 1 unless given. */
  contrast?: number
  /** Times the colourfulness: 0 is grey. It is 1 unless given. */
  saturation?: number
  /** Radians round the colour wheel, from red towards green: 0 unless given. */
  hue?: number
  /** A CSS colour that multiplies the others, as far as it is opaque. */
  tint?: string
}

/** The numbers are those of `saturate` and `hue-rotate` in the Filter Effects standard. */
const GRADE = /* glsl */ `
  uniform vec3 levels;
  uniform vec2 turn;
  uniform vec4 tint;
  const vec3 LUMA = vec3(0.213, 0.715, 0.072);
  const mat3 QUARTER = mat3(-0.213, 0.143, -0.787, -0.715, 0.140, 0.715, 0.928, -0.283, 0.072);
  void main() {
    vec4 own = texture(picture, uv);
    vec3 rgb = min(own.rgb / max(own.a, 0.001) * levels.x, 1.0);
    rgb = clamp((rgb - 0.5) * levels.y + 0.5, 0.0, 1.0);
    rgb = clamp(mix(vec3(dot(rgb, LUMA)), rgb, levels.z), 0.0, 1.0);
    rgb = clamp(mix(vec3(dot(rgb, LUMA)), rgb, turn.x) + QUARTER * rgb * turn.y, 0.0, 1.0);
    fragColor = vec4(rgb * mix(vec3(1), tint.rgb, tint.a), 1) * own.a;
  }`

/** A filter that changes colours, and leaves opacity as it is. */
export function grade(settings: GradeSettings = {}): Filter {
  needObject('grade', settings, '{ saturation: 0 }')
  checkSettings('grade', settings, 'brightness contrast saturation hue tint')
  const { brightness = 1, contrast = 1, saturation = 1, hue = 0, tint } = settings
  const levels = [
    finite('grade brightness', brightness, 0),
    finite('grade contrast', contrast, 0),
    finite('grade saturation', saturation, 0),
  ]
  finite('grade hue', hue)
  return createFilter('grade', (pass) => {
    const from = pass.surface
    const to = takeLike(pass, from)
    const values = { levels, turn: [Math.cos(hue), Math.sin(hue)], tint: channels(pass, tint ?? 'white') }
    if (pass.gl) shade(pass, { code: GRADE, values, from, to, nearest: true })
    else
      paintAfresh(to, (context) => {
        const [light, spread, color] = levels.map((level) => level.toFixed(4))
        const degrees = ((hue * 180) / Math.PI).toFixed(2)
        context.filter = `brightness(${light}) contrast(${spread}) saturate(${color}) hue-rotate(${degrees}deg)`
        context.drawImage(canvasOf(from), 0, 0)
        context.filter = 'none'
        if (tint === undefined) return
        // Only what is opaque multiplies exactly, so the picture is laid over itself, and then gets its alpha back.
        for (let i = 0; i < 5; i++) context.drawImage(canvasOf(to), 0, 0)
        flood(context, tint, 'multiply')
        context.globalCompositeOperation = 'destination-in'
        context.drawImage(canvasOf(from), 0, 0)
      })
    replace(pass, to)
  })
}
