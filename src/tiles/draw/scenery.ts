// Draws the layers that are not made of cells: tile objects, text and pictures.
import type { Graphics, Sprite } from '../../core/types/game.ts'
import { bounds } from '../../geometry/measure.ts'
import { overlaps } from '../../geometry/overlaps.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { FLIP_DIAGONAL, ID } from '../blocks.ts'
import { type Caption, kindOfTile, type LayerPlan, type Plan, type Prop } from '../model.ts'
import { painted, type TileDrawer } from './drawer.ts'
import { grown } from './grown.ts'

/** Draws a tile in the room of `box`, turned as the box is. */
export function drawProp(g: Graphics, drawer: TileDrawer, plan: Plan, word: number, box: Rect): void {
  const kind = kindOfTile(plan.palette, word & ID)
  const picture = kind && drawer.picture(kind)
  if (!picture) return
  const { placement } = drawer
  const { x, y, w, h, angle } = box
  placement.box.x = angle ? -w / 2 : x
  placement.box.y = angle ? -h / 2 : y
  placement.box.w = w
  placement.box.h = h
  placement.inBox(plan.layout, kind, word)
  drawer.g = g
  if (angle) {
    g.push()
    g.translate(x + w / 2, y + h / 2)
    g.rotate(angle)
  }
  drawer.put(picture)
  if (angle) g.pop()
}

/** Makes what draws a layer's tile and text objects. It lists those around the view, and again once the view has left them. */
export function propsOf(
  layer: LayerPlan,
  props: readonly (Prop | Caption)[],
  plan: Plan,
  drawer: TileDrawer,
): (g: Graphics, view: Rect) => void {
  const boxes = props.map((prop) => {
    if ('picture' in prop) return bounds(prop.box)
    const { word, box } = prop
    const { width, height, offset } = kindOfTile(plan.palette, word & ID)!
    const slack = Math.abs((offset.x * box.w) / width) + Math.abs((offset.y * box.h) / height)
    // A transposed picture swaps its sides.
    return grown(bounds(box), slack + (word & FLIP_DIAGONAL ? Math.max(box.w, box.h) : 0))
  })
  let around = rect(0, 0, 0, 0)
  const style = { alpha: 0.5 }
  let near: (Prop | Caption)[] = []
  return (g, view) => {
    const { x, y, w, h } = around
    const span = Math.max(view.w, view.h)
    if (view.x < x || view.y < y || view.x + view.w > x + w || view.y + view.h > y + h || w > span * 3) {
      around = grown(view, span / 4)
      near = props.filter((_, i) => overlaps(boxes[i], around))
    }
    drawer.tint = layer.tint
    for (let i = 0; i < near.length; i++) {
      const prop = near[i]
      style.alpha = drawer.alpha = layer.opacity * prop.alpha
      if ('word' in prop) drawProp(g, drawer, plan, prop.word, prop.box)
      else g.sprite(prop.picture, prop.box, style)
    }
  }
}

/** The least side of a repeating picture as it is drawn; a smaller one is first repeated into one this large. */
const PATCH = 128

/** Makes what draws an image layer. */
export function backdropOf(
  layer: LayerPlan & { kind: 'image' },
  picture: Sprite,
): (g: Graphics, view: Rect) => void {
  const { offset, repeatX, repeatY, size, within } = layer
  const { width, height } = picture
  const w = repeatX ? Math.ceil(PATCH / width) * width : width
  const h = repeatY ? Math.ceil(PATCH / height) * height : height
  const patch =
    w === width && h === height
      ? picture
      : painted(w, h, true, (g) => {
          for (let y = 0; y < h; y += height)
            for (let x = 0; x < w; x += width) g.sprite(picture, rect(x, y, width, height))
        })
  const box = rect(0, 0, size?.x ?? w, size?.y ?? h)
  const style = { tint: layer.tint, alpha: layer.opacity }
  return (g, view) => {
    const left = repeatX ? Math.floor((view.x - offset.x) / w) : 0
    const top = repeatY ? Math.floor((view.y - offset.y) / h) : 0
    const right = repeatX ? (view.x + view.w - offset.x) / w : 1
    const bottom = repeatY ? (view.y + view.h - offset.y) / h : 1
    if (within) {
      g.push()
      g.clip(within)
    }
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) {
        box.x = offset.x + column * w
        box.y = offset.y + row * h
        g.sprite(patch, box, style)
      }
    if (within) g.pop()
  }
}
