import type { Game } from '../core/game.ts'
import { element } from './dom.ts'

/** The longest side of the canvas in pixels; every WebGL2 device manages this. */
const LARGEST = 4096

/** A game's elements in the page: a root that fills the host, and a canvas fitted into it. */
export class Screen {
  declare readonly root: HTMLElement
  declare readonly field: HTMLElement
  declare readonly canvas: HTMLCanvasElement
  /** Whether any of the root can be seen. */
  seen = true
  #room: { width: number; height: number } | undefined
  #ratio = 0
  #game: Game | undefined
  readonly #observers: { disconnect(): void }[]

  /** `resized` is called when the picture has to be drawn again before the browser paints. */
  constructor(host: Element, resized: () => void) {
    // A percentage of no height is `auto`, which leaves the height to the aspect ratio. On-screen controls
    // reserve their room through the three variables.
    this.root = element(
      'div',
      '--left:0px;--right:0px;--bottom:0px;position:relative;display:grid;place-content:center;contain:size;' +
        'box-sizing:content-box;padding:0 var(--right) var(--bottom) var(--left);outline:0;' +
        'width:calc(100% - var(--left) - var(--right));height:calc(100% - var(--bottom));' +
        'max-height:calc(100dvh - var(--bottom))',
      host,
    )
    this.field = element('div', 'position:relative;display:grid', this.root)
    this.canvas = element('canvas', '', this.field)
    this.canvas.role = 'img'
    const size = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect
      this.#ratio = 0
      resized()
    })
    const view = new IntersectionObserver((entries) => {
      this.seen = entries.at(-1)!.isIntersecting
    })
    this.#observers = [size, view]
    size.observe(this.root)
    view.observe(this.root)
  }

  /** Gives the canvas the game's proportions, and one pixel for each of the screen's. Returns whether it changed. */
  fit(game: Game): boolean {
    const { root, canvas } = this
    const ratio = devicePixelRatio
    if (game === this.#game && ratio === this.#ratio) return false
    const [width, height] = game.size
    this.#game = game
    this.#ratio = ratio
    root.style.aspectRatio = `${width}/${height}`
    // The size to ask of a host that wraps its content.
    root.style.containIntrinsicSize = `${width}px ${height}px`
    const room = this.#room ?? { width: root.clientWidth, height: root.clientHeight }
    let scale = Math.min(room.width / width, room.height / height) * ratio
    // Layout rounds lengths, so a host of exactly the right size may measure a hair less.
    if (game.pixelArt && scale > 1) scale = Math.floor(scale + 0.001)
    const coarse = Math.ceil((Math.max(width, height) * scale) / LARGEST) || 1
    for (const [side, units] of [
      ['width', width],
      ['height', height],
    ] as const) {
      const pixels = Math.round(units * scale)
      const drawn = Math.round(pixels / coarse) || 1
      canvas.style[side] = `${pixels / ratio}px`
      if (canvas[side] !== drawn) canvas[side] = drawn
    }
    Object.assign(canvas.style, { boxSizing: 'content-box', maxWidth: 'none', cursor: game.cursor ?? '' })
    canvas.ariaLabel = game.title ?? game.id
    return true
  }

  /** Puts a message over the picture, and returns it. */
  say(text: string): HTMLElement {
    const note = element(
      'div',
      'position:absolute;inset:0;overflow:auto;padding:1em;background:#201a24ee;color:#fff;' +
        'font:16px/1.4 system-ui;white-space:pre-wrap;overflow-wrap:anywhere;text-align:left',
      this.field,
    )
    note.role = 'alert'
    note.textContent = text
    return note
  }

  destroy(): void {
    for (const observer of this.#observers) observer.disconnect()
    this.root.remove()
  }
}
