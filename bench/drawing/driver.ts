// Runs in the page, before any engine: a virtual 60 Hz clock, and a switch that clamps draw calls.
import { meter } from './meter.ts'

type Context = WebGLRenderingContext | WebGL2RenderingContext

let waiting: FrameRequestCallback[] = []
let now = 0
let clamped = false
/** Whether calls that draw off screen are clamped too. */
let everywhere = false
/** The context that drew last. */
let context: Context | undefined
/** What it draws into, or null for the canvas. */
let target: WebGLFramebuffer | null = null
const pixel = new Uint8Array(4)
const { FRAMEBUFFER, READ_FRAMEBUFFER, READ_FRAMEBUFFER_BINDING, RGBA, UNSIGNED_BYTE } =
  WebGL2RenderingContext

window.requestAnimationFrame = (callback) => waiting.push(callback)

/** Lets `before` see, and change, the arguments of each call of a method. */
// biome-ignore lint/suspicious/noExplicitAny: patches the browser's own objects
function watch(owner: any, name: string, before: (self: Context, args: any[]) => void): void {
  const call = owner[name]
  if (!call) return
  owner[name] = function (this: Context, ...args: unknown[]): unknown {
    before(this, args)
    return call.apply(this, args)
  }
}

/** What is drawn off screen is not clamped unless asked, since an engine may keep it for later ones. */
function clamp(owner: object, name: string, countAt: number, instancesAt?: number): void {
  watch(owner, name, (self, args) => {
    if (self.canvas) context = self
    if (!clamped || (target && !everywhere)) return
    // Even one triangle may fill the screen, and a software renderer would then empty the processor's caches.
    args[countAt] = Math.min(args[countAt], 2)
    if (instancesAt) args[instancesAt] = 1
  })
}

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  clamp(prototype, 'drawArrays', 2)
  clamp(prototype, 'drawElements', 1)
  clamp(prototype, 'drawArraysInstanced', 2, 3)
  clamp(prototype, 'drawElementsInstanced', 1, 4)
  watch(prototype, 'bindFramebuffer', (_, [binding, framebuffer]) => {
    if (binding !== READ_FRAMEBUFFER) target = framebuffer
  })
}
const { getExtension } = WebGLRenderingContext.prototype
WebGLRenderingContext.prototype.getExtension = function (this: WebGLRenderingContext, name: string) {
  const extension = Reflect.apply(getExtension, this, [name])
  context = this
  if (name === 'ANGLE_instanced_arrays' && !Object.hasOwn(extension, 'drawArraysInstancedANGLE')) {
    clamp(extension, 'drawArraysInstancedANGLE', 2, 3)
    clamp(extension, 'drawElementsInstancedANGLE', 1, 4)
  }
  return extension
}

/** Waits until the canvas is drawn, by reading one of its pixels. Leaves the engine's bindings as they were. */
function finish(gl: Context): void {
  const second = gl instanceof WebGL2RenderingContext
  const bound = second ? gl.getParameter(READ_FRAMEBUFFER_BINDING) : target
  const binding = second ? READ_FRAMEBUFFER : FRAMEBUFFER
  if (bound) gl.bindFramebuffer(binding, null)
  gl.readPixels(0, 0, 1, 1, RGBA, UNSIGNED_BYTE, pixel)
  if (bound) gl.bindFramebuffer(binding, bound)
}

const channel = new MessageChannel()

/** Runs one frame. Gives its milliseconds on the main thread if clamped, and otherwise until its pixels are drawn. */
export async function frame(): Promise<number> {
  meter.prepare()
  const callbacks = waiting
  waiting = []
  now = (now || performance.now()) + 1000 / 60
  meter.untimed = 0
  const start = performance.now()
  for (const callback of callbacks) callback(now)
  const issued = performance.now()
  // Even a clamped frame is waited for, so that the GPU process is idle during the next.
  if (context) finish(context)
  const ms = (clamped ? issued : performance.now()) - start - meter.untimed
  await new Promise((resolve) => {
    channel.port1.onmessage = resolve
    channel.port2.postMessage(0)
  })
  return ms
}

/** How a stretch of frames is run. */
export interface Stretch {
  /** It ends at this many frames or, if later than the fifth, after `ms` milliseconds. */
  frames: number
  ms: number
  /** Whether draw calls are cut to two corners, which draw nothing, with their uploads intact. */
  clamp: boolean
  /** Whether those that draw off screen are cut too. */
  layered?: boolean
}

/** Runs frames, and gives the time of each. */
async function run({ frames, ms, clamp, layered = false }: Stretch): Promise<number[]> {
  const times: number[] = []
  const end = performance.now() + ms
  clamped = clamp
  everywhere = layered
  meter.ticksLeft = Infinity
  while (times.length < frames && (times.length < 5 || performance.now() < end)) times.push(await frame())
  return times
}

/** Shows the scene after `ticks` ticks. The last frame moves nothing, so that a side which smooths catches up. */
async function pose(ticks: number): Promise<void> {
  clamped = true
  meter.ticksLeft = ticks
  for (let frames = 0; meter.ticksLeft > 0; frames++) {
    if (frames > ticks + 60) throw new Error('The scene does not tick.')
    await frame()
  }
  clamped = false
  await frame()
}

Object.assign(window, { run, pose })
