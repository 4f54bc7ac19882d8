// The page's own painter, on canvases that keep no pixels.
import { startLoading } from '../core/assets/load.ts'
import type { Host } from '../core/types/assets.ts'
import type { Run } from '../core/types/game.ts'
import { createCanvasPainter } from '../render/index.ts'

const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/
/** A number with any unit, or `none`, and what parts it from the next. */
const CHANNEL = String.raw`([+-]?(\d+|\d*\.\d+)(e[+-]?\d+)?(%|deg|g?rad|turn)?|none)(?![\d.])\s*([,/]\s*)?`
const NUMERIC = new RegExp(String.raw`^(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(\s*(${CHANNEL}){3,4}\)?$`)
/** Colours that are worked out from others, which only a browser can judge. */
const DERIVED = /^(color|color-mix|light-dark)\(|\(\s*from\s|\b(calc|min|max|clamp)\(/
const KEYWORD =
  /^(transparent|currentcolor|(canvas|field|mark|highlight|selecteditem|accentcolor)(text)?|button(face|text|border)|(link|visited|active|gray)text)$/

/** Whether a canvas would take a text as a colour. `named` has CSS's names as its keys. */
function isColor(value: unknown, named: object): boolean {
  const text = `${value}`.trim().toLowerCase()
  return Object.hasOwn(named, text) || [HEX, NUMERIC, DERIVED, KEYWORD].some((form) => form.test(text))
}

function emptyCanvas(width: number, height: number, named: object): object {
  let fill = '#000000'
  const gradient = (): object => ({ addColorStop() {} })
  const context = {
    get fillStyle(): string {
      return fill
    },
    // As a real one does, it ignores what is no colour. Black is the only one that it tells from white.
    set fillStyle(color: string) {
      if (isColor(color, named)) fill = color === '#000' ? '#000000' : '#ffffff'
    },
    createConicGradient: gradient,
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    measureText: (text: string): object =>
      new Proxy({ width: text.length * 8 }, { get: (known, key) => Reflect.get(known, key) ?? 8 }),
    canvas: {
      width,
      height,
      getContext: (): object =>
        new Proxy(context, { get: (own, key) => Reflect.get(own, key) ?? (() => {}) }),
    },
  }
  return context.canvas
}

/**
 * Draws a run as a page would, with its pictures and the effects of its last tick, and throws what the page would
 * throw: for an unknown colour, a place that is NaN or a missing sprite. It needs no browser and no canvas.
 */
export async function checkDraw(run: Run): Promise<void> {
  const [{ default: named }, { imageMeta }] = await Promise.all([import('color-name'), import('image-meta')])
  const host: Host = {
    image: async (bytes) => {
      const { width = 1, height = 1 } = imageMeta(bytes)
      return { width, height }
    },
    font: async () => {},
  }
  const assets = {}
  await Promise.all(startLoading({ ...run.game, effects: {} }, assets, host))
  const makeCanvas = (width: number, height: number): object => emptyCanvas(width, height, named)
  const painter = createCanvasPainter(makeCanvas(...run.game.size), makeCanvas)
  const shown: Run = Object.create(run, { assets: { value: assets } })
  painter.stage.silent = true
  painter.stage.send('start', shown)
  painter.stage.perform(shown)
  painter.frame(shown)
}
