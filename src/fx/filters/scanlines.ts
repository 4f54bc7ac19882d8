import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { paintOn } from '../paint-on.ts'
import { shade } from './programs.ts'
import { createFilter, needObject, share } from './steps.ts'

/** How scanlines look. */
export interface ScanlineSettings {
  /** From one line to the next, in game units: 4 unless given. */
  spacing?: number
  /** How dark the middle of a line is, from 0 to 1: 0.35 unless given. */
  amount?: number
}

const LINES = /* glsl */ `
  uniform vec4 wave;
  void main() {
    fragColor = vec4(0, 0, 0, wave.x - wave.y * sin(6.2831853 * fract((gl_FragCoord.y - wave.z) / wave.w)));
  }`

/** A filter: soft dark lines across the picture, as on an old television. */
export function scanlines(settings: ScanlineSettings = {}): Filter {
  needObject('scanlines', settings, '{ spacing: 4 }')
  checkSettings('scanlines', settings, 'spacing amount')
  const { spacing = 4, amount = 0.35 } = settings
  finite('scanlines spacing', spacing, 0.001)
  share('scanlines amount', amount)
  return createFilter('scanlines', (pass) => {
    if (!amount) return
    const { gl, surface, top } = pass
    const period = spacing * pass.view.density
    const mean = amount / 2
    // Lines that are under three pixels apart would beat against the screen's rows, so they fade to an even
    // shade. At just two they lie on the rows.
    const swing = mean * (Math.abs(period - 2) < 1e-4 ? 1 : clamp(period - 2, 0, 1))
    if (gl) {
      const values = { wave: [mean, swing, top, period] }
      shade(pass, { code: LINES, values, to: surface, blend: [gl.DST_ALPHA, gl.ONE_MINUS_SRC_ALPHA] })
    } else
      paintOn(surface, (context) => {
        context.globalCompositeOperation = 'source-atop'
        for (let y = 0; y < surface.height; y++) {
          context.globalAlpha = mean - swing * Math.sin((2 * Math.PI * (y + 0.5 - top)) / period)
          context.fillRect(0, y, surface.width, 1)
        }
      })
  })
}
