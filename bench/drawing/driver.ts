// Runs in the page, before any engine: a virtual 60 Hz clock, and a switch that clamps draw calls.
import { meter } from './world.ts'

let waiting: FrameRequestCallback[] = []
let now = 0
let clamped = false
let context: WebGLRenderingContext | undefined
const pixel = new Uint8Array(4)

window.requestAnimationFrame = (callback) => waiting.push(callback)

// biome-ignore lint/suspicious/noExplicitAny: patches the browser's own objects
function clamp(owner: any, name: string, countAt: number, instancesAt = -1): void {
  const call = owner[name]
  if (!call) return
  owner[name] = function (this: WebGLRenderingContext, ...args: number[]): void {
    if (this.readPixels) context = this
    if (clamped) {
      args[countAt] = Math.min(args[countAt], 3)
      if (instancesAt >= 0) args[instancesAt] = 1
    }
    call.apply(this, args)
  }
}

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  clamp(prototype, 'drawArrays', 2)
  clamp(prototype, 'drawElements', 1)
  clamp(prototype, 'drawArraysInstanced', 2, 3)
  clamp(prototype, 'drawElementsInstanced', 1, 4)
}
const { getExtension } = WebGLRenderingContext.prototype
WebGLRenderingContext.prototype.getExtension = function (this: WebGLRenderingContext, name: string) {
  const extension = getExtension.call(this, name)
  context = this
  if (name === 'ANGLE_instanced_arrays' && !Object.hasOwn(extension, 'drawArraysInstancedANGLE')) {
    clamp(extension, 'drawArraysInstancedANGLE', 2, 3)
    clamp(extension, 'drawElementsInstancedANGLE', 1, 4)
  }
  return extension
}

/** How a stretch of frames is run. */
export interface Stretch {
  /** It ends at this many frames or, if later than the fifth, after this many milliseconds. */
  frames: number
  ms?: number
  /** Whether draw calls are cut to one triangle. If not, a frame's time includes finishing its pixels. */
  clamp: boolean
  /** How many of the frames move things: all unless given. */
  moves?: number
}

/** Runs frames, and gives each one's time without the moving, and the time of the moving. */
async function run({
  frames,
  ms = Infinity,
  clamp,
  moves = Infinity,
}: Stretch): Promise<{ draw: number[]; move: number[] }> {
  const times = { draw: [] as number[], move: [] as number[] }
  const end = performance.now() + ms
  const channel = new MessageChannel()
  clamped = clamp
  meter.movesLeft = moves
  now ||= performance.now()
  while (times.draw.length < frames && (times.draw.length < 5 || performance.now() < end)) {
    const callbacks = waiting
    waiting = []
    now += 1000 / 60
    meter.moving = 0
    const start = performance.now()
    for (const callback of callbacks) callback(now)
    const issued = performance.now()
    // Reading a pixel waits for the GPU process, so that it is idle during the next frame.
    context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel)
    times.draw.push((clamp ? issued : performance.now()) - start - meter.moving)
    times.move.push(meter.moving)
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve
      channel.port2.postMessage(0)
    })
  }
  return times
}

Object.assign(window, { run })
