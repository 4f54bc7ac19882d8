import { checkSettings } from '../../core/definition/settings.ts'
import type { Asset } from '../../core/types/assets.ts'
import type { Effect, Stage } from '../../core/types/game.ts'
import type { Shadow } from '../../core/types/styles.ts'
import type { TextStyle, Words } from '../../core/types/text.ts'
import { fail, finite } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import { type Point, rotated } from '../../math/vector.ts'
import { middleOf } from '../centre.ts'
import { createClock } from '../clock.ts'
import { createOverlay } from '../overlay.ts'

/** What a floating label looks like: a text style, bold and centred unless given, and its motion. */
export interface LabelSettings extends Omit<TextStyle, 'font'> {
  /** As in a text style, or a declaration such as `bitmapFont(url)`, which is loaded with the game. */
  font?: TextStyle['font'] | Asset<TextStyle['font'], false>
  /** What it says, unless the emitted place has a `text`. */
  text?: Words
  /** How long it lasts, in seconds: 0.8 unless given. */
  life?: number
  /** How far it floats up: 32 unless given. */
  rise?: number
  /** A drop shadow, which keeps it legible over a busy picture. */
  shadow?: Shadow
  /** Turns what it says into what is drawn, `age` seconds after it began: to add a sprite, or to type it out. */
  format?: (text: Words, age: number) => Words
}

interface Label extends Point {
  text: Words
  birth: number
}

/** An effect: text that floats up and fades, as in `emit('points', { x, y, text: '+10' })`. It stays in view. */
export function label(settings: LabelSettings = {}): Effect {
  checkSettings(
    'label',
    settings,
    'text life rise shadow format outline outlineWidth direction size font bold italic color align baseline lineHeight',
  )
  const { text, life = 0.8, rise = 32, shadow, format, font, ...look } = settings
  finite('label life', life, 0.001)
  finite('label rise', rise)
  const style: TextStyle = { bold: true, ...look, align: 'center', baseline: 'middle' }
  let asset: Asset<TextStyle['font'], false> | undefined
  if (font && typeof font === 'object' && 'load' in font) asset = font
  else style.font = font

  const createLabels = (stage: Stage): Label[] => {
    const labels: Label[] = []
    stage.use(createOverlay).layers.push({
      expire(time): void {
        while (labels.length && time - labels[0].birth >= life) labels.shift()
      },
      draw(g, time): void {
        const { alpha, angle } = g
        // Under a turned camera, labels stay upright and float up the screen.
        if (angle) g.rotate(-angle)
        g.shadow = shadow
        for (const label of labels) {
          const { text, birth } = label
          const { x, y } = rotated(label, angle)
          const left = Math.max(0, 1 - (time - birth) / life)
          const words = format ? format(text, Math.max(0, time - birth)) : text
          const { width, height } = g.measure(words, style)
          const view = g.visible()
          const up = y - (stage.calm ? 0 : rise * (1 - left * left))
          const seen = x >= view.x && x <= view.x + view.w && y >= view.y && y <= view.y + view.h
          const atX = seen ? clamp(x, view.x + width / 2, view.x + view.w - width / 2) : x
          const atY = seen ? clamp(up, view.y + height / 2, view.y + view.h - height / 2) : up
          g.alpha = alpha * Math.min(1, left * 2.5)
          g.text(words, atX, atY, style)
        }
      },
    })
    return labels
  }

  return {
    load:
      asset &&
      (async (host): Promise<void> => {
        style.font ??= await asset.load(host)
      }),
    play(stage, at): void {
      const says = at?.text ?? text
      if (!at || says === undefined) fail('label', 'a place and text, as in emit(name, { x, y, text })', at)
      const { x, y } = middleOf(at)
      stage.use(createLabels).push({ x, y, text: says, birth: stage.use(createClock).now })
    },
  }
}
