// Loads every Tiled map in a folder, and some made here, and compares our picture of each with Tiled's own.
//   tsx scripts/compare-tiled.ts [folder = ../shared/tiled] [folder for both pictures of every map]
// It needs `tiled` and `tmxrasterizer` (Debian's package `tiled`).
import { execFileSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas'
import { contains, createRun, defineGame, type Host, type Point } from 'tickwright'
import { drawMap, loadTiled, type TileMap } from 'tickwright/tiles'
import { createCanvasPainter } from '../src/render/index.ts'
import type { LayerPlan } from '../src/tiles/model.ts'
import { writeSamples } from './tiled/samples.ts'

/** A colour that is this far off, in any channel, is another colour. */
const SHADE = 12
/** The same in a text object: Tiled's letters have heavier, darker edges. */
const TEXT_SHADE = 64
/** The pixels of a map that may have no match within one pixel, at the edges of turned pictures: under a tile's worth. */
const ALLOWED = 200
/** Their share where isometric tiles have an odd width: Tiled rounds half pixels otherwise, which moves the joints. */
const ALLOWED_SHARE = 0.0025
/** Their share in a map of nothing but text: Tiled fits each letter to whole pixels. */
const TEXT_SHARE = 0.05

const [source = '../shared/tiled', keep] = process.argv.slice(2)
const scratch = mkdtempSync(join(tmpdir(), 'tiled-'))
const host: Host = { image: (bytes) => loadImage(Buffer.from(bytes)), font: async () => {} }
// Text objects measure their font on one, as they do in a page.
Object.assign(globalThis, { OffscreenCanvas: Canvas })
const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch }
const run = (program: string, ...args: string[]): unknown =>
  execFileSync(program, args, { env, stdio: 'pipe' })

interface Layer {
  visible?: boolean
  name?: string
  infinite?: boolean
  objects?: { gid?: number; text?: object }[]
  layers?: Layer[]
}

function repeats(layer: LayerPlan): boolean {
  return layer.kind === 'image' && (layer.repeatX || layer.repeatY)
}

/** Has Tiled save a map as JSON with its templates filled in, which its rasteriser does not do itself. */
function exported(file: string, hidden: string[]): [copy: string, infinite: boolean] {
  const copy = `${file}.export.json`
  run('tiled', '--detach-templates', '--export-map', 'json', file, copy)
  const map: Layer = JSON.parse(readFileSync(copy, 'utf8'))
  // The rasteriser outlines shapes, which a game does not show, and does not repeat pictures.
  const layers = [map]
  for (const layer of layers) {
    layer.objects &&= layer.objects.filter((object) => object.gid || object.text)
    if (hidden.includes(layer.name!)) layer.visible = false
    layers.push(...(layer.layers ?? []))
  }
  writeFileSync(copy, JSON.stringify(map))
  return [copy, !!map.infinite]
}

/** Our picture of `size`, whose top left is `corner`. The view is centred where parallax moves no layer. */
function paint(map: TileMap, corner: Point, { width, height }: Image): Canvas {
  const middle = map.plan.parallaxOrigin
  const moves = map.layers.some(({ parallax }) => parallax.x !== 1 || parallax.y !== 1)
  const reach = (from: number, length: number, at: number): number =>
    moves ? Math.ceil(Math.max(at - from, from + length - at)) * 2 : length
  const size = [reach(corner.x, width, middle.x), reach(corner.y, height, middle.y)] as const
  const left = moves ? Math.round(middle.x - size[0] / 2) : corner.x
  const top = moves ? Math.round(middle.y - size[1] / 2) : corner.y
  const shown = map.plan.layers.filter((layer) => layer.visible && !repeats(layer))
  const game = defineGame({
    id: 'map',
    size,
    pixelArt: true,
    background: '#0000',
    init: () => ({}),
    update() {},
    draw(_, g) {
      g.translate(-left, -top)
      drawMap(g, map, { layers: shown.map(({ path }) => path) })
    },
  })
  const whole = createCanvas(...size)
  createCanvasPainter(whole, createCanvas).frame(createRun(game))
  const part = createCanvas(width, height)
  part.getContext('2d').drawImage(whole, left - corner.x, top - corner.y)
  return part
}

/** How many pixels are painted in either picture, and how many of those have no match nearby in the other. */
function compare(
  pictures: (Canvas | Image)[],
  isText: (pixel: Point) => boolean,
): { painted: number; wrong: number } {
  const { width, height } = pictures[0]
  const [a, b] = pictures.map((picture) => {
    const context = createCanvas(width, height).getContext('2d')
    context.fillStyle = '#808080'
    context.fillRect(0, 0, width, height)
    context.drawImage(picture, 0, 0)
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
  })
  const around = [0, -1, 1].flatMap((dy) => [0, -1, 1].map((dx) => dy * width + dx))
  // We smooth the edges of turned pictures and Tiled does not, so a blend of the colours around is a match.
  const matches = (one: Uint32Array, other: Uint32Array, i: number): boolean =>
    [0, 8, 16].every((shift) => {
      const near = around.map((step) => ((other[i + step] ?? other[i]) >> shift) & 255)
      const own = (one[i] >> shift) & 255
      const shade = isText({ x: i % width, y: Math.floor(i / width) }) ? TEXT_SHADE : SHADE
      return own >= Math.min(...near) - shade && own <= Math.max(...near) + shade
    })
  let painted = 0
  let wrong = 0
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== 0xff808080 || b[i] !== 0xff808080) painted++
    if (a[i] !== b[i] && !(matches(a, b, i) && matches(b, a, i))) wrong++
  }
  return { painted, wrong }
}

/** Loads a map with its pictures. One that is missing must be named; it is then replaced with a clear one. */
async function load(file: string): Promise<[TileMap, note: string]> {
  await loadTiled(file)
  try {
    return [await loadTiled(file, host), '']
  } catch (error) {
    const missing = /Cannot load ([^:]+\.png): ENOENT/.exec(`${error}`)?.[1]
    if (!missing?.startsWith(scratch) || existsSync(missing)) throw error
    mkdirSync(dirname(missing), { recursive: true })
    writeFileSync(missing, createCanvas(1, 1).toBuffer('image/png'))
    return [(await load(file))[0], `; names its missing ${basename(missing)}`]
  }
}

async function check(file: string): Promise<string> {
  const [map, note] = await load(file)
  if (map.orientation === 'oblique') return 'loads; Tiled 1.8 cannot draw this orientation'
  const [copy, infinite] = exported(
    file,
    map.plan.layers.filter(repeats).map(({ name }) => name),
  )
  const tilesOf = (each: TileMap): string =>
    JSON.stringify(
      each.plan.layers.map(
        (layer) => layer.kind === 'tiles' && [...layer.blocks].sort((a, b) => a[0] - b[0]),
      ),
    )
  if (tilesOf(map) !== tilesOf(await loadTiled(copy)))
    throw new Error("its tiles differ from those in Tiled's JSON of it")
  run('tmxrasterizer', '--no-smoothing', copy, `${copy}.png`)
  const theirs = await loadImage(`${copy}.png`)
  // Tiled's picture makes room for the layers' offsets.
  const corner = {
    x: map.bounds.x + Math.floor(Math.min(0, ...map.layers.map(({ offset }) => offset.x))),
    y: map.bounds.y + Math.floor(Math.min(0, ...map.layers.map(({ offset }) => offset.y))),
  }
  // For an infinite isometric map, it leaves out the step to the map's origin.
  if (infinite && map.orientation === 'isometric') corner.x -= map.plan.layout.origin.x
  const ours = paint(map, corner, theirs)
  if (keep) {
    mkdirSync(keep, { recursive: true })
    cpSync(`${copy}.png`, join(keep, `${basename(file)}.tiled.png`))
    writeFileSync(join(keep, `${basename(file)}.ours.png`), ours.toBuffer('image/png'))
  }
  const texts = map.objects().filter(({ kind }) => kind === 'text')
  const { painted, wrong } = compare([ours, theirs], ({ x, y }) =>
    texts.some((text) => contains(text, { x: x + corner.x, y: y + corner.y })),
  )
  const result = `${wrong} of ${painted} pixels differ`
  const halves = map.orientation === 'isometric' && map.tileWidth % 2
  const onlyText = texts.length > 0 && map.layers.every(({ kind }) => kind === 'objects')
  const share = onlyText ? TEXT_SHARE : halves ? ALLOWED_SHARE : 0
  if (wrong > Math.max(painted * share, ALLOWED)) throw new Error(result)
  return result + note
}

try {
  const folder = join(scratch, 'maps')
  cpSync(source, folder, { recursive: true })
  run('chmod', '-R', 'u+w', folder)
  writeSamples(join(folder, 'made-here'))
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(tmx|tmj|json)$/.test(name),
  )
  for (const name of names.sort())
    await check(join(folder, name)).then(
      (result) => console.log(`ok    ${name}: ${result}`),
      (error) => {
        console.log(`FAIL  ${name}: ${error.message}`)
        process.exitCode = 1
      },
    )
} finally {
  rmSync(scratch, { recursive: true })
}
