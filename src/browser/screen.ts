import { type Game, type Run, Stage } from '../core/types/game.ts'
import { createCanvasPainter, createWebGlPainter, type Painter, ShaderRefusal } from '../render/index.ts'
import { element, prevent } from './dom.ts'
import { fitCanvas } from './fit.ts'

/** The names of WebGL renderers that work in software, where Canvas2D is the faster. */
const SOFTWARE = /SwiftShader|llvmpipe|Basic Render/
/** How long a lost context has to come back, in milliseconds. Chromium tries after a second. */
const PATIENCE = 2000

function makeCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(element('canvas'), { width, height })
}

function inSoftware(gl: WebGL2RenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  return !!info && SOFTWARE.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL))
}

/** Words that `mount` shows or speaks, in place of its English ones. */
export interface PageWords {
  /** The name of the progress bar. */
  loading?: string
  /** The name of the on-screen stick. */
  dragToSteer?: string
  /** The heading over an error. */
  stopped?: string
  /** The names of actions, for the on-screen buttons. */
  names?: Readonly<Record<string, string>>
}

/** A game's picture in the page: a root that fills the host, a field in it, and a canvas with its painter. */
export class Screen {
  // A percentage of no height is `auto`, which leaves the height to the aspect ratio.
  readonly root: HTMLElement = element(
    'div',
    'position:relative;display:grid;place-content:center;contain:size;outline:0;width:100%;height:100%;max-height:100dvh',
  )
  readonly field: HTMLElement = element('div', 'position:relative;display:grid', this.root)
  canvas: HTMLCanvasElement = element('canvas', 'box-sizing:content-box;max-width:none', this.field)
  /** The game or mode that is on show, or loading. */
  mode: Game
  words: PageWords = {}
  readonly stage: Stage = new Stage()
  readonly #life = new AbortController()
  #gl: WebGL2RenderingContext | null = null
  #painter: Painter | undefined
  #notice: HTMLElement | undefined
  #room: DOMRectReadOnly | undefined
  /** The pixel ratio that the canvas was fitted for; 0 has it fitted again. */
  #ratio = 0
  #lostFor = 0
  #fontCount = 0

  /** It draws with WebGL2 if `renderer` asks for that or, without a wish, if there is a GPU behind it. */
  constructor(host: Element, mode: Game, renderer?: string) {
    const { canvas, stage, listen } = this
    this.mode = mode
    canvas.role = 'img'
    host.append(this.root)
    this.fit()
    if (renderer !== 'canvas') this.#gl = canvas.getContext?.('webgl2', { antialias: false, depth: false })
    if (this.#gl && (renderer || !inSoftware(this.#gl))) this.#useWebGl()
    else this.#useCanvas()
    // Cancelling the loss asks the browser to give the context back.
    listen(canvas, 'webglcontextlost', prevent)
    listen(canvas, 'webglcontextrestored', () => this.#gl && this.#useWebGl())
    // Text that was set before its web font arrived was set in another.
    if (document.fonts) listen(document.fonts, 'loadingdone', () => this.#painter?.forgetFonts())
    const calm = matchMedia('(prefers-reduced-motion)')
    stage.calm = calm.matches
    listen(calm, 'change', () => {
      stage.calm = calm.matches
    })
  }

  get renderer(): 'webgl2' | 'canvas' {
    return this.#gl ? 'webgl2' : 'canvas'
  }

  /** Adds a listener for some events, their names apart by spaces, until the screen is removed. */
  listen = <E extends Event>(
    target: EventTarget,
    events: string,
    listener: (event: E) => unknown,
    capture = false,
  ): void => {
    const options = { signal: this.#life.signal, capture, passive: false }
    for (const type of events.split(' ')) target.addEventListener(type, listener as EventListener, options)
  }

  /** Makes ready for a round of `mode`. */
  enter(mode: Game): void {
    if (mode !== this.mode) this.#ratio = 0
    this.mode = mode
    this.#notice?.remove()
  }

  /** Calls `redraw` whenever the room for the picture changes. */
  onResize(redraw: () => void): void {
    const observer = new ResizeObserver(([entry]) => {
      this.#room = entry.contentRect
      this.#ratio = 0
      redraw()
    })
    observer.observe(this.root)
    this.stage.on('destroy', () => observer.disconnect())
  }

  /** Sizes the canvas, if the room, the mode or the pixel ratio has changed. */
  fit(): void {
    if (this.#ratio !== devicePixelRatio) fitCanvas(this.mode, this.root, this.canvas, this.#room)
    this.#ratio = devicePixelRatio
  }

  draw(run: Run, between: number, still: boolean): void {
    if (!this.#painter) throw new Error('This browser cannot draw on a canvas.')
    // A font that the page loads first and adds afterwards sends no event.
    if (this.#fontCount !== document.fonts?.size) this.#painter.forgetFonts()
    this.#fontCount = document.fonts?.size
    try {
      if (!this.#gl?.isContextLost()) this.#painter.frame(run, between, still)
    } catch (error) {
      if (!(error instanceof ShaderRefusal)) throw error
      this.#giveUpWebGl(error)
      this.draw(run, between, still)
    }
  }

  /**
   * Whether there is no picture, as the WebGL context is lost. After too long it turns to Canvas2D. The wait
   * is counted in the `elapsed` time of frames, so none passes in a hidden tab.
   */
  awaitsContext(elapsed: number): boolean {
    const lost = !!this.#gl?.isContextLost()
    this.#lostFor = lost ? this.#lostFor + elapsed : 0
    if (this.#lostFor > PATIENCE) this.#useCanvas()
    return lost
  }

  /** Puts a message over the picture, until the next round. */
  say(text: string): void {
    const look =
      'position:absolute;inset:0;overflow:auto;padding:1em;background:#223;color:#fff;white-space:pre-wrap'
    this.#notice = Object.assign(element('div', look, this.field), { role: 'alert', textContent: text })
  }

  /** Leaves the page. */
  remove(): void {
    this.#life.abort()
    this.root.remove()
    this.#freeContext()
  }

  #useWebGl(): void {
    try {
      this.#painter?.release()
      this.#painter = createWebGlPainter(this.#gl!, makeCanvas, this.stage)
    } catch (error) {
      this.#giveUpWebGl(error)
    }
  }

  #giveUpWebGl(reason: unknown): void {
    console.warn(reason)
    this.#useCanvas()
  }

  #useCanvas(): void {
    if (this.#gl) {
      this.#freeContext()
      this.#gl = null
      // A canvas keeps its first kind of context, so Canvas2D needs a new one.
      const old = this.canvas
      this.canvas = old.cloneNode() as HTMLCanvasElement
      old.replaceWith(this.canvas)
    }
    const usable = this.canvas.getContext?.('2d')
    this.#painter?.release()
    this.#painter = usable ? createCanvasPainter(this.canvas, makeCanvas, this.stage) : undefined
  }

  /** A page has few contexts, and the collector is slow to free them. */
  #freeContext(): void {
    this.#gl?.getExtension('WEBGL_lose_context')?.loseContext()
  }
}
