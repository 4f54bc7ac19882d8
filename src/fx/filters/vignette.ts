import { checkSettings } from '../../core/definition/settings.ts'
import type { Filter } from '../../core/types/styles.ts'
import { paintOn } from '../paint-on.ts'
import { channels, shade } from './programs.ts'
import { createFilter, needObject, share } from './steps.ts'

/** How the rim of a picture is shaded. */
export interface VignetteSettings {
  /** How far the corners take the colour, from 0 to 1: 0.7 unless given. */
  amount?: number
  /** The share of the way from the middle to the corners that stays clear: 0.4 unless given. */
  clear?: number
  /** A CSS colour: black unless given. */
  color?: string
}

const VIGNETTE = /* glsl */ `
  uniform vec4 color;
  uniform float clear;
  void main() {
    fragColor = vec4(color.rgb, 1) * color.a * smoothstep(clear, 1.0, length(uv - 0.5) * sqrt(2.0));
  }`

/** The straight pieces with which a canvas's gradient follows the curve. */
const PIECES = 16

/** A filter that darkens a picture or a layer towards its corners. */
export function vignette(settings: VignetteSettings = {}): Filter {
  needObject('vignette', settings, '{ amount: 0.7 }')
  checkSettings('vignette', settings, 'amount clear color')
  const { amount = 0.7, clear = 0.4, color = 'black' } = settings
  share('vignette amount', amount)
  share('vignette clear', clear)
  return createFilter('vignette', (pass) => {
    const { gl, surface } = pass
    const [red, green, blue, alpha] = channels(pass, color)
    if (!amount || clear === 1) return
    if (gl) {
      const values = { color: [red, green, blue, alpha * amount], clear }
      shade(pass, { code: VIGNETTE, values, to: surface, blend: [gl.DST_ALPHA, gl.ONE_MINUS_SRC_ALPHA] })
    } else
      paintOn(surface, (context) => {
        const { width, height } = surface
        const gradient = context.createRadialGradient(0, 0, 0, 0, 0, Math.SQRT1_2)
        const rgb = [red, green, blue].map((channel) => Math.round(channel * 255))
        for (let i = 0; i <= PIECES; i++) {
          const t = i / PIECES
          const cover = alpha * amount * t * t * (3 - 2 * t)
          gradient.addColorStop(1 - (1 - clear) * (1 - t), `rgba(${rgb},${cover.toFixed(4)})`)
        }
        context.setTransform(width, 0, 0, height, width / 2, height / 2)
        context.globalCompositeOperation = 'source-atop'
        context.fillStyle = gradient
        context.fillRect(-1, -1, 2, 2)
      })
  })
}
