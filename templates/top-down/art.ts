// Every picture, as rows of pixels. Each character is a colour of the palette, and a full stop is nothing.
import { rect, type Sprite, sprite } from 'tickwright'

export const INK = '#17122b'
// biome-ignore format: a palette reads best in rows
const PALETTE: Record<string, string> = {
  k: INK, d: '#3d3660', m: '#6a6394', l: '#a5a3cc', w: '#fdf3dc', f: '#57506e', F: '#4e4865', n: '#5c3a35', N: '#96603f',
  r: '#e8474f', y: '#ffd35c', s: '#ffc59b', g: '#48a85a', G: '#9be36b', b: '#3f8fe8', c: '#8fe8f0', p: '#b77ff0',
}

/** Pictures of 8 by 8 pixels that stand side by side. Each pixel is 2 units wide. */
function pixels(drawing: string): Sprite[] {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '))
  return rows[0].map((_, i) =>
    sprite(16, 16, (g) => {
      for (const [y, row] of rows.entries())
        for (const [x, color] of [...row[i]].entries())
          if (color !== '.') g.fill(rect(x * 2, y * 2, 2, 2), PALETTE[color])
    }),
  )
}

/** Two frames each of the hero, a slime and a bat. */
const frames = pixels(`
  ...rr... ...rr... ........ ........ p......p ........
  ..wwww.. ..wwww.. ........ ...GG... pp....pp ........
  .wwssss. .wwssss. ..GGGG.. ..GwGG.. pp.pp.pp ...pp...
  .wwsksk. .wwsksk. .GwGGGG. .GGGGGG. .pppppp. .pppppp.
  ..bssb.. ..bssb.. GGGkGGkG .GGkGkG. ..yppy.. ppyppypp
  .sbbbbs. .sbbbbs. GGGGGGGG .GGGGGG. ..pppp.. pppppppp
  ..bbbb.. ..bbbb.. gGGGGGGg .gGGGGg. ...pp... p..pp..p
  ..k..k.. ...kk... .gggggg. ..gggg.. ........ ........`)
export const walks = { hero: frames.slice(0, 2), slime: frames.slice(2, 4), bat: frames.slice(4, 6) }

export const [wall, floor, torch, stairs, hatch, key, gem, heart, sword] = pixels(`
  lllllldl ffffffff dddrdddd dddddddd nnnnnnnn ........ ........ ........ ........
  mmmmmmdm ffffffff dddrrddd dwwkkkkd NNNyyNNN ........ ..cccc.. .rr.rr.. ........
  mmmmmmdm ffFfffff ddryyrdd dwwlkkkd NNyNNyNN yyy..... .cwcccb. rwrrrrr. .y......
  dddddddd ffffffff ddrywrdd dwwllkkd nnyyyynn y.yyyyyy .ccccbb. rrrrrrr. yywwwwww
  lldlllll ffffffff dddywddd dwwllmkd NNykkyNN yyy..y.y ..ccbb.. .rrrrr.. yylllll.
  mmdmmmmm fffffFff ddNNNNdd dwwllmmd NNyyyyNN .....y.y ...cb... ..rrr... .y......
  mmdmmmmm ffffffff dddnnddd dwwllmmd NNNNNNNN ........ ........ ...r.... ........
  dddddddd ffffffff dddddddd dddddddd nnnnnnnn ........ ........ ........ ........`)
