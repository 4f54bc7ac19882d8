import type { Graphics, Sprite } from '../../core/types/game.ts'
import { type Rect, rect } from '../../geometry/shapes.ts'
import { fail } from '../../math/check.ts'
import { ID } from '../blocks.ts'
import { isNamed, noLayer, type TileMap } from '../map.ts'
import { kindOfTile, type LayerPlan, type Plan } from '../model.ts'
import { Chunks } from './chunks.ts'
import { TileDrawer } from './drawer.ts'
import { backdropOf, drawProp, propsOf } from './scenery.ts'

/** What of a map is drawn, and from which picture. */
export interface MapStyle {
  /** The layers or groups to draw, by name, hidden or not. Unless given, all that are visible. */
  layers?: readonly string[]
  /** The picture that tiles are cut from, for a map of rows or one from `fromTiled`. */
  sheet?: Sprite
}

/** Layers that are drawn together; `layer` is the first of them. */
interface Pass {
  layer: LayerPlan
  painter: { draw(g: Graphics, view: Rect, map: TileMap): void }
}

/** What is kept for one way of drawing a map. */
interface Scene extends MapStyle {
  drawer: TileDrawer
  passes: Pass[]
  view: Rect
}

/** How many ways of drawing one map are kept. */
const SCENES = 32
const PLAIN: MapStyle = {}
const CORNER = { x: 0, y: 0 }
const NO_LAYERS: readonly string[] = []

const createScenes = (): WeakMap<Plan, Scene[]> => new WeakMap()

function isAnimated(layer: LayerPlan, { palette }: Plan): boolean {
  const ids = new Set(palette.described.filter(({ frames }) => frames.length > 1).map(({ tile }) => tile.id))
  if (layer.kind === 'tiles' && ids.size)
    for (const block of layer.blocks.values())
      if (block.some((word) => word && ids.has(word & ID))) return true
  return false
}

function passesOf(plan: Plan, drawer: TileDrawer, names: readonly string[] | undefined): Pass[] {
  if (names && !Array.isArray(names)) fail('drawMap layers', 'a list of names', names)
  for (const name of names ?? [])
    if (!plan.layers.some((layer) => isNamed(layer, name))) noLayer('drawMap', name, plan.layers)
  const passes: Pass[] = []
  let open: Chunks | undefined
  let motion = ''
  plan.layers.forEach((layer, index) => {
    // Naming a group does not show the layers that are hidden in it.
    const named = names?.includes(layer.name) || names?.includes(layer.path)
    if (!named && !(layer.visible && (names?.some((name) => isNamed(layer, name)) ?? true))) return
    if (layer.kind === 'tiles') {
      // A layer with animations gets chunks of its own, so that those of the others stay cached.
      const { offset, parallax, scale, additive } = layer
      const grid = [layer.own?.layout.across, layer.own?.range]
      const own = JSON.stringify([offset, parallax, scale, additive, grid, isAnimated(layer, plan)])
      if (!open || own !== motion || passes.at(-1)?.painter !== open) {
        open = new Chunks(drawer)
        passes.push({ layer, painter: open })
      }
      open.indices.push(index)
      motion = own
    } else if (layer.kind === 'objects') {
      const props = plan.captioned?.get(index) ?? layer.props
      if (props.length) passes.push({ layer, painter: { draw: propsOf(layer, props, plan, drawer) } })
    } else if (layer.picture) passes.push({ layer, painter: { draw: backdropOf(layer, layer.picture) } })
  })
  return passes
}

function sameNames(a: MapStyle['layers'], b: MapStyle['layers']): boolean {
  if (!a || a.length !== b?.length) return a === b
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

function sceneOf(g: Graphics, map: TileMap, layers: MapStyle['layers'], sheet: Sprite | undefined): Scene {
  const plan = map?.plan ?? fail('drawMap', 'a map', map)
  if (!map.layers) fail('drawMap', 'a map (name layers in `layers`)', map)
  const all = g.stage.use(createScenes)
  const scenes = all.get(plan) ?? all.set(plan, []).get(plan)!
  for (let i = 0; i < scenes.length; i++)
    if (scenes[i].sheet === sheet && sameNames(scenes[i].layers, layers)) return scenes[i]
  const drawer = new TileDrawer(plan, sheet)
  const passes = passesOf(plan, drawer, layers)
  if (scenes.length === SCENES) scenes.shift()
  scenes.push({ layers: layers && [...layers], sheet, drawer, passes, view: rect(0, 0, 0, 0) })
  return scenes.at(-1)!
}

/** Draws the part of a map that can be seen: its tiles, tile objects, text and image layers. */
export function drawMap(g: Graphics, map: TileMap, { layers, sheet }: MapStyle = PLAIN): void {
  const { drawer, passes, view } = sceneOf(g, map, layers, sheet)
  const { smooth, additive } = g
  const { x, y, w, h } = g.visible()
  if (!(w > 0 && h > 0)) return
  drawer.time = g.time * 1000
  g.smooth = false
  for (let i = 0; i < passes.length; i++) {
    const { layer, painter } = passes[i]
    const { scale = 1 } = layer
    const origin = layer.scale ? CORNER : map.plan.parallaxOrigin
    // As in Tiled, a layer is in its own place when the middle of the view is at the parallax origin.
    const lagX = (x + w / 2 - origin.x) * (1 - layer.parallax.x)
    const lagY = (y + h / 2 - origin.y) * (1 - layer.parallax.y)
    view.x = (x - lagX) / scale
    view.y = (y - lagY) / scale
    view.w = w / scale
    view.h = h / scale
    const moved = lagX || lagY || scale !== 1
    g.additive = additive || layer.additive
    if (moved) {
      g.push()
      g.translate(lagX, lagY)
      g.scale(scale)
    }
    painter.draw(g, view, map)
    if (moved) g.pop()
  }
  g.smooth = smooth
  g.additive = additive
}

/** Draws one tile of a map over a rect, animated if it is: for a tile object that the rules move. */
export function drawTile(
  g: Graphics,
  map: TileMap,
  id: number,
  at: Rect,
  { sheet }: Pick<MapStyle, 'sheet'> = PLAIN,
): void {
  const { drawer, view: box } = sceneOf(g, map, NO_LAYERS, sheet)
  if (!(id & ID && kindOfTile(map.plan.palette, id & ID))) fail('drawTile', 'the id of a tile', id)
  if (at?.shape !== 'rect') fail('drawTile', 'a rect', at)
  const { x, y, angle } = g.locate(at)
  const { smooth } = g
  box.x = x
  box.y = y
  box.w = at.w
  box.h = at.h
  box.angle = angle
  drawer.time = g.time * 1000
  drawer.tint = undefined
  drawer.alpha = 1
  g.smooth = false
  drawProp(g, drawer, map.plan, id, box)
  g.smooth = smooth
}
