import { circle, type Graphics, rect, sprite } from 'tickwright'
import { drawLights, linearGradient, rich } from 'tickwright/fx'
import { FOES } from '../art/foes.ts'
import { HEROES } from '../art/people.ts'
import { GOLD, INK, MIST } from '../art/pixels.ts'
import { GRAVES, LAMP_POST, noise, TREE } from '../art/scenery.ts'
import { COINS } from '../art/things.ts'
import { clock, type Progress } from '../setup.ts'
import { write } from './words.ts'

const SKY = ['#151030', '#1a143c', '#211848', '#2b1c54', '#38215e', '#482767', '#5c2f6e']
const HORIZON = 170
const BLAZE = linearGradient(['#fff6b8', '#ffd35c', '#ff9d3b', '#e8474f'])
const MARCHERS = ['skeleton', 'slime', 'ghost', 'skeleton', 'slime', 'brute', 'slime'] as const

/** A disc of whole pixels. */
function disc(g: Graphics, { x, y, r }: ReturnType<typeof circle>, color: string): void {
  for (let row = -r; row < r; row++) {
    const half = Math.round(Math.sqrt(r * r - (row + 0.5) * (row + 0.5)))
    g.fill(rect(x - half, y + row, half * 2, 1), color)
  }
}

const MOON = sprite(84, 84, (g) => {
  disc(g, circle(42, 42, 42), 'rgb(253 243 220 / 0.05)')
  disc(g, circle(42, 42, 36), 'rgb(253 243 220 / 0.08)')
  disc(g, circle(42, 42, 30), '#fdf3dc')
  for (const [x, y, r] of [
    [30, 30, 6],
    [54, 52, 8],
    [34, 56, 3],
    [55, 27, 3],
    [22, 46, 2],
  ])
    disc(g, circle(x, y, r), '#e8dac4')
})

function drawSky(g: Graphics): void {
  for (const [i, color] of SKY.entries()) g.fill(rect(0, i * 24, g.width, HORIZON), color)
  for (let i = 0; i < 60; i++) {
    g.alpha = 0.5 + Math.sin(g.time * 1.5 + i) * 0.4
    g.fill(rect((noise(i, 1) * 7) % g.width, noise(i, 2) >> 1, 1, 1), '#dcfbff')
  }
  g.alpha = 1
  g.sprite(MOON, { x: 284, y: 54 })
  g.sprite(FOES.king.body.at(g.time / 2), { x: 284, y: 66 + Math.sin(g.time) * 3 }, { flash: '#2b1c54' })
  for (let i = 0; i < 5; i++) {
    const at = {
      x: 400 - ((g.time * (14 + i * 3) + i * 97) % 440),
      y: 100 + i * 9 + Math.sin(g.time * 2 + i) * 5,
    }
    g.sprite(FOES.bat.body.at(g.time + i / 3), at, { flash: '#1a143c' })
  }
  for (let i = 0; i < 26; i++)
    g.sprite(TREE, { x: i * 15 - 8, y: HORIZON + 6 + (noise(i, 3) % 16) }, { scale: 2, flash: '#241a4a' })
}

/** A lamplighter on a hill, and the horde going by behind. */
export function drawVigil(g: Graphics): void {
  drawSky(g)
  g.push()
  g.clip(rect(0, HORIZON, g.width, g.height))
  g.fill(rect(0, HORIZON, g.width, g.height), '#5c7f5e')
  for (let i = 0; i < 90; i++)
    g.fill(
      rect((noise(i, 4) * 3) % g.width, HORIZON + (noise(i, 5) % 70), 2, 4),
      i % 2 ? '#739666' : '#527458',
    )
  drawLights(g, {
    ambient: '#302a68',
    lights: [{ x: 112, y: 204, r: 130 + Math.sin(g.time * 9) * 2, color: '#ffc070', intensity: 1.05 }],
  })
  g.pop()
  for (let i = 0; i < 44; i++) {
    const { body, eyes } = FOES[MARCHERS[i % MARCHERS.length]]
    const at = { x: ((i * 53 + g.time * (5 + (i % 4))) % 400) - 20, y: HORIZON + 2 + (i >> 2) }
    g.sprite(body.at(g.time + i / 5), at, { tint: '#4a4688' })
    g.sprite(eyes.at(g.time + i / 5), at)
  }
  g.sprite(GRAVES[1], { x: 34, y: 208 }, { scale: 2, tint: '#a898b0' })
  g.sprite(GRAVES[0], { x: 178, y: 212 }, { scale: 2, tint: '#c0a8b0' })
  g.sprite(LAMP_POST, { x: 76, y: 212 }, { scale: 2 })
  g.sprite(HEROES[0].stand, { x: 112, y: 218 }, { scale: 2 })
}

export function drawTitle(
  g: Graphics,
  { name, bank, nights, longest, wins }: Progress,
  friend: boolean,
  seat?: number,
): void {
  drawVigil(g)
  if (friend) g.sprite(HEROES[1].stand, { x: 146, y: 218 }, { scale: 2, flipX: true })
  if (friend && seat !== undefined) write(g, 'You', seat ? 146 : 112, 172, { align: 'center' })
  const invitation = friend ? 'A friend has joined' : 'A friend can join: I J K L or a pad'
  if (seat === undefined && (friend || g.stage.device !== 'touch'))
    write(g, invitation, 112, 110, { align: 'center', color: friend ? HEROES[1].color : MIST })
  write(g, 'C O I N S', 112, 20, { align: 'center', color: GOLD })
  for (const [drop, color] of [
    [5, INK],
    [3, '#a02a48'],
    [0, BLAZE],
  ] as const)
    for (const bold of [-1, 1])
      write(g, 'HORDE', 115 + bold, 30 + drop, { size: 60, align: 'center', color, outline: undefined })
  write(g, 'Keep the lamp lit until dawn', 112, 96, { align: 'center', color: '#d8c8f0' })
  if (!nights) return
  const record = wins ? `Dawns ${wins}` : `Longest night ${clock(longest)}`
  write(g, rich`${name}    ${COINS.gold.at(0)} ${bank}    ${record}`, 112, 226, {
    align: 'center',
    color: MIST,
  })
}
