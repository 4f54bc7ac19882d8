// Maps that put every orientation, flip and kind of layer before Tiled, which the collected ones do not all do.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { createRandom } from 'tickwright'

/** Six tiles, none like another or like itself flipped, with a margin of 2 and a spacing of 3. */
function sheet(width: number, height: number): Buffer {
  const canvas = createCanvas(4 + 3 * width + 6, 4 + 2 * height + 3)
  const context = canvas.getContext('2d')
  for (let i = 0; i < 6; i++) {
    const x = 2 + (i % 3) * (width + 3)
    const y = 2 + Math.floor(i / 3) * (height + 3)
    context.fillStyle = `hsl(${i * 60} 80% 50%)`
    context.fillRect(x, y, width, height)
    context.fillStyle = '#000'
    context.fillRect(x, y, width * 0.75, height / 4)
    context.fillStyle = '#fff'
    context.fillRect(x, y + height / 4, width / 4, height / 2)
  }
  return canvas.toBuffer('image/png')
}

/** Writes the maps into `folder`. */
export function writeSamples(folder: string): void {
  mkdirSync(folder)
  const random = createRandom(1)
  const tileset = (first: number, width: number, height: number, inside = '', more = ''): string => {
    const name = `${width}x${height}.png`
    writeFileSync(join(folder, name), sheet(width, height))
    return `<tileset firstgid="${first}" name="t${first}" tilewidth="${width}" tileheight="${height}" margin="2"
      spacing="3" tilecount="6" columns="3" ${more}>${inside}<image source="${name}"/></tileset>`
  }
  const word = (ids: number, flips: number): number =>
    random.int(1, ids) + (random.int(0, 15) & flips) * 2 ** 28
  const words = (count: number, ids: number, flips: number): string =>
    Array.from({ length: count }, () => (random.chance(0.3) ? 0 : word(ids, flips))).join()
  const layer = (ids: number, flips: number, more = ''): string =>
    `<layer name="l${random.int(0, 1e6)}" width="21" height="19" ${more}><data encoding="csv">${words(21 * 19, ids, flips)}</data></layer>`
  const chunks = (ids: number): string =>
    `<layer name="l" width="21" height="19"><data encoding="csv">${[
      [-16, -16],
      [0, -16],
      [-16, 0],
    ]
      .map(([x, y]) => `<chunk x="${x}" y="${y}" width="16" height="16">${words(256, ids, 12)}</chunk>`)
      .join('')}</data></layer>`
  // The editor sorts isometric objects by their height on the screen, as we do; its rasteriser does not.
  const objects = (ids: number, order: string): string =>
    `<objectgroup name="o" draworder="${order}" offsetx="4" offsety="6">${Array.from(
      { length: 24 },
      (_, i) => {
        const [x, y, w, h] = [
          random.int(60, 280),
          random.int(60, 280),
          random.int(20, 60),
          random.int(20, 60),
        ]
        return `<object id="${i + 1}" gid="${word(ids, 12)}" x="${x}" y="${y}" width="${w}" height="${h}" rotation="${(i % 3) * 35}"/>`
      },
    ).join('')}</objectgroup>`
  const map = (name: string, attributes: string, width: number, height: number, body: string): void =>
    writeFileSync(
      join(folder, `${name}.tmx`),
      `<map version="1.8" ${attributes} width="21" height="19" tilewidth="${width}" tileheight="${height}">${body}</map>`,
    )

  const tall = tileset(7, 32, 48, '<tileoffset x="4" y="-6"/>', 'objectalignment="center"')
  const square = tileset(1, 16, 16) + tall
  for (const order of ['right-down', 'right-up', 'left-down', 'left-up'])
    map(
      order,
      `orientation="orthogonal" renderorder="${order}"`,
      16,
      16,
      square + layer(6, 14) + layer(12, 14),
    )
  const group = `<group offsetx="7" offsety="3" opacity="0.8" tintcolor="#ffc080"><group offsetx="2" opacity="0.5">
    ${layer(6, 14, 'offsety="5" tintcolor="#80ffff"')}</group><group visible="0">${layer(6, 0)}</group></group>`
  map('groups', 'orientation="orthogonal"', 16, 16, square + layer(6, 0) + group)
  const long = 'Mind the gap: well-kept bridges sway, and Supercalifragilisticexpialidocious trolls charge.'
  const texts = [
    ['', 'Plain, and cut off at the edge of its box'],
    ['wrap="1"', long],
    ['wrap="1" halign="center" valign="center" color="#c02020" bold="1"', 'Centred both\nways'],
    ['wrap="1" halign="right" valign="bottom" italic="1" color="#800000ff"', 'Right and at the bottom of it'],
    ['wrap="1" halign="justify" pixelsize="13"', long],
    ['pixelsize="28" underline="1" strikeout="1"', 'Struck\nout'],
    ['pixelsize="24" kerning="0"', 'AVATAR To'],
    ['wrap="1" color="#006000"', 'Turned about its top left', 'rotation="20"'],
  ]
  for (const family of ['Liberation Sans', 'DejaVu Serif', 'Noto Sans']) {
    const all = texts.map(
      ([style, text, more = ''], i) =>
        `<object id="${i + 1}" x="${12 + (i % 3) * 165}" y="${8 + Math.floor(i / 3) * 140}" width="150" height="125" ${more}><text fontfamily="${family}" ${style}>${text}</text></object>`,
    )
    map(
      `text ${family}`,
      'orientation="orthogonal"',
      24,
      24,
      `<objectgroup name="o">${all.join('')}</objectgroup>`,
    )
  }
  const kinds = {
    orthogonal: 'orientation="orthogonal"',
    isometric: 'orientation="isometric"',
    ...Object.fromEntries(
      ['staggered', 'hexagonal'].flatMap((kind) =>
        ['x-odd', 'x-even', 'y-odd', 'y-even'].map((way) => [
          `${kind}-${way}`,
          `orientation="${kind}" hexsidelength="12" staggeraxis="${way[0]}" staggerindex="${way.slice(2)}"`,
        ]),
      ),
    ),
  }
  for (const [name, attributes] of Object.entries(kinds)) {
    const sets = tileset(1, 32, 24) + tall
    map(
      name,
      attributes,
      32,
      24,
      sets +
        layer(12, name.startsWith('hex') ? 15 : 14) +
        objects(12, name === 'isometric' ? 'index' : 'topdown'),
    )
    map(`${name}-infinite`, `${attributes} infinite="1"`, 32, 24, sets + chunks(6))
  }
}
