// What the recorder asks of the browser.
import type { Size } from '../atlas.ts'
import type { PlainTextStyle } from './plain.ts'

const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
const colors = new Map<string, { rgb: number; alpha: number }>()

/** A CSS colour as a number and an opacity. */
export function parseColor(color: string): { rgb: number; alpha: number } {
  if (!colors.has(color)) {
    Object.assign(context, { globalCompositeOperation: 'copy', fillStyle: color }).fillRect(0, 0, 1, 1)
    const [r, g, b, a] = context.getImageData(0, 0, 1, 1).data
    colors.set(color, { rgb: (r << 16) | (g << 8) | b, alpha: a / 255 })
  }
  return colors.get(color)!
}

/** The size of some lines of text. */
export function sizeOf(text: string, style: PlainTextStyle): Size {
  const { size = 16, font = 'sans-serif', bold, italic, lineHeight = 1.25 } = style
  const lines = text.split('\n')
  context.font = `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px ${font}`
  const width = Math.max(...lines.map((line) => context.measureText(line).width))
  return { width, height: size * (1 + (lines.length - 1) * lineHeight) }
}
