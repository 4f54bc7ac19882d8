// Draws each lamp as a path over what it reaches, filled with a gradient.
import { clamp } from '../../math/scalar.ts'
import { TAU } from '../../math/trig.ts'
import { keep, tableOf } from '../../render/cache.ts'
import type { FilterPass, Surfaces } from '../../render/surface.ts'
import { paintOn } from '../paint-on.ts'
import { CORE, type Lamp } from './light.ts'

/** The straight pieces that stand for a curve in a gradient. */
const STEPS = 16

const glows = /* @__PURE__ */ new WeakMap<Surfaces, Map<number, CanvasGradient>>()

/** The fading of a colour from the origin out to 1, at a `boost` of 1 or more. */
function createGlow(context: CanvasRenderingContext2D, rgb: number, boost: number): CanvasGradient {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1)
  for (let i = 0; i <= STEPS; i++) {
    const strength = boost * (1 - (i / STEPS) ** 2) ** 2
    const levels = [0, 8, 16].map((shift) => Math.min(Math.round(((rgb >> shift) & 255) * strength), 255))
    glow.addColorStop(i / STEPS, `rgb(${levels})`)
  }
  return glow
}

/** Black that covers all but a beam along the x axis. */
function createShade(context: CanvasRenderingContext2D, cone: number): CanvasGradient {
  const shade = context.createConicGradient(0, 0, 0)
  const rim = Math.cos(cone / 2)
  const core = Math.cos((cone * CORE) / 2)
  for (let i = -STEPS; i <= STEPS; i++) {
    const angle = (cone / 2) * (1 - ((1 - CORE) * Math.abs(i)) / STEPS)
    const aim = clamp((Math.cos(angle) - rim) / (core - rim + 1e-9), 0, 1)
    const color = `rgba(0,0,0,${(1 - aim * aim * (3 - 2 * aim)).toFixed(3)})`
    if (i <= 0) shade.addColorStop(angle / TAU, color)
    if (i >= 0) shade.addColorStop(1 - angle / TAU, color)
  }
  return shade
}

/** Paints a lamp as if it shone all round, and leaves the context in its coordinates. */
function paintGlow(pass: FilterPass, context: CanvasRenderingContext2D, lamp: Lamp): void {
  const { x, y, r, reach } = lamp
  const { a, b, c, d, e, f } = pass.view
  const rgba = pass.rgba(lamp.color)
  const rgb = rgba & 0xffffff
  const strength = (lamp.intensity * (rgba >>> 24)) / 255
  // In steps, so that a flicker goes through the same few gradients.
  const boost = Math.max(Math.round(strength * 64), 64)
  const key = boost * 0x1000000 + rgb
  const known = tableOf(glows, pass.surfaces)
  context.setTransform(a * r, b * r, c * r, d * r, a * x + c * y + e, b * x + d * y + f)
  context.fillStyle = known.get(key) ?? keep(known, key, createGlow(context, rgb, boost / 64), 1000)
  context.globalAlpha = Math.min(strength, 1)
  context.beginPath()
  for (let i = 0; i < reach.length; i += 2) context.lineTo(reach[i], reach[i + 1])
  context.fill()
  context.globalAlpha = 1
}

/** A beam is the product of two gradients, so it is painted apart and then added. */
function addBeam(pass: FilterPass, context: CanvasRenderingContext2D, lamp: Lamp): void {
  const { surface, surfaces, view } = pass
  const x = view.a * lamp.x + view.c * lamp.y + view.e
  const y = view.b * lamp.x + view.d * lamp.y + view.f
  const r = lamp.r * view.stretch
  const left = Math.max(Math.floor(x - r), 0)
  const top = Math.max(Math.floor(y - r), 0)
  const width = Math.min(Math.ceil(x + r), surface.width) - left
  const height = Math.min(Math.ceil(y + r), surface.height) - top
  if (width <= 0 || height <= 0) return
  const spare = surfaces.take(surface.width, surface.height)
  paintOn(spare, (apart) => {
    apart.clearRect(left, top, width, height)
    paintGlow(pass, apart, lamp)
    apart.rotate(lamp.angle)
    apart.globalCompositeOperation = 'source-atop'
    apart.fillStyle = createShade(apart, lamp.cone)
    apart.fillRect(-1, -1, 2, 2)
  })
  context.resetTransform()
  context.drawImage(spare as HTMLCanvasElement, left, top, width, height, left, top, width, height)
  surfaces.give(spare)
}

/** Fills a pass's canvas with the ambient red, green and blue, and adds the lamps. */
export function shineOnCanvas(pass: FilterPass, ambient: number[], lamps: readonly Lamp[]): void {
  const { surface } = pass
  paintOn(surface, (context) => {
    context.fillStyle = `rgb(${ambient})`
    context.fillRect(0, 0, surface.width, surface.height)
    context.globalCompositeOperation = 'lighter'
    for (const lamp of lamps) (lamp.cone < TAU ? addBeam : paintGlow)(pass, context, lamp)
  })
}
