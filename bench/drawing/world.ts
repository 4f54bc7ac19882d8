// What every side draws, and the code that moves it. It runs in the page.

export const WIDTH = 800
export const HEIGHT = 600
/** The side of a sprite or a tile. */
export const SIDE = 16
export const FONT_SIZE = 16
/** The width of a digit of the monospace font. */
export const ADVANCE = 10
/** Particles live for a second, fly at up to this speed, and fade. */
export const PARTICLE_SPEED = 300

/** Sets a scene up with `count` things. A side exports these by scene, then by the name of the path. */
export type Side = Record<string, Record<string, (count: number) => unknown>>

let seed = 12345
export function random(): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0
  return seed / 2 ** 32
}

export interface Thing {
  x: number
  y: number
  vx: number
  vy: number
  /** Radians. */
  turn: number
  size: number
  rgb: number
  css: string
  /** What a label shows. */
  value: number
}

export function things(count: number): Thing[] {
  return Array.from({ length: count }, () => {
    const rgb = Math.floor(random() * 0x1000000) | 0x404040
    return {
      x: random() * WIDTH,
      y: random() * HEIGHT,
      vx: random() * 6 - 3,
      vy: random() * 6 - 3,
      turn: random() * 6,
      size: 0.5 + random(),
      rgb,
      css: `#${rgb.toString(16)}`,
      value: 100_000 + Math.floor(random() * 800_000),
    }
  })
}

/** What the driver reads and sets: the time spent in `moving`, and how many more moves there may be. */
export const meter = { moving: 0, movesLeft: 0 }

/** Runs a scene's movement, timed apart from its drawing. */
export function moving(move: () => void): void {
  if (meter.movesLeft <= 0) return
  meter.movesLeft--
  const start = performance.now()
  move()
  meter.moving += performance.now() - start
}

/** Moves any side's own objects, and bounces them off the edges. */
export function bounce(list: Pick<Thing, 'x' | 'y' | 'vx' | 'vy'>[]): void {
  for (let i = 0; i < list.length; i++) {
    const thing = list[i]
    const x = thing.x + thing.vx
    const y = thing.y + thing.vy
    if (x < 0 || x > WIDTH) thing.vx = -thing.vx
    if (y < 0 || y > HEIGHT) thing.vy = -thing.vy
    thing.x = x
    thing.y = y
  }
}

/** Turns each thing, and pulses its size. `apply` copies both to where the side keeps them. */
export function spin<T extends Pick<Thing, 'turn' | 'size'>>(list: T[], apply: (thing: T) => void): void {
  for (const thing of list) {
    thing.turn += 0.03
    thing.size = thing.size > 1.5 ? 0.5 : thing.size + 0.01
    apply(thing)
  }
}

/** What the mixed scene draws for its thing `i`: one in a hundred is a label, one in ten a circle. */
export const mixedKind = (i: number): 'label' | 'circle' | 'sprite' =>
  i % 100 === 0 ? 'label' : i % 10 === 5 ? 'circle' : 'sprite'

export const OUTLINE = [12, 7, 11, 6, 12, 9].map((r, i) => ({
  x: Math.cos((i * Math.PI) / 3) * r,
  y: Math.sin((i * Math.PI) / 3) * r,
}))

function paint(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  draw(canvas.getContext('2d')!)
  return canvas
}

/** One of 64 pictures. */
export function picture(i: number): HTMLCanvasElement {
  return paint(SIDE, SIDE, (context) => {
    context.fillStyle = `hsl(${i * 23} 80% 65%)`
    context.fillRect(0, 0, SIDE, SIDE)
    context.fillStyle = '#fff'
    context.fillRect(4, 4, 8, 8)
  })
}

/** All 64 on one sheet, eight to a row: the peers' quickest form. */
export function sheet(): HTMLCanvasElement {
  return paint(SIDE * 8, SIDE * 8, (context) => {
    for (let i = 0; i < 64; i++) context.drawImage(picture(i), (i % 8) * SIDE, (i >> 3) * SIDE)
  })
}

/** A white disc of radius 8. */
export function disc(): HTMLCanvasElement {
  return paint(SIDE, SIDE, (context) => {
    context.fillStyle = '#fff'
    context.arc(8, 8, 8, 0, 7)
    context.fill()
  })
}

/** A bitmap font: the characters from the space on, in one row. */
export function fontSheet(): HTMLCanvasElement {
  return paint(ADVANCE * 96, FONT_SIZE, (context) => {
    Object.assign(context, { fillStyle: '#fff', font: `${FONT_SIZE}px monospace` })
    for (let i = 0; i < 96; i++) context.fillText(String.fromCharCode(32 + i), i * ADVANCE, 14)
  })
}

/** Three layers of tile numbers from 1 to 64, with 0 for none: a full one under two sparse ones. */
export function layers(side: number): number[][][] {
  return [1, 0.3, 0.1].map((share) =>
    Array.from({ length: side }, () =>
      Array.from({ length: side }, () => (random() < share ? 1 + Math.floor(random() * 64) : 0)),
    ),
  )
}

/** Scrolls a view across a map of `side` tiles, turning back at its edges. */
export function scroll(view: Pick<Thing, 'x' | 'y' | 'vx' | 'vy'>, side: number): void {
  if (view.x + view.vx < 0 || view.x + view.vx > side * SIDE - WIDTH) view.vx *= -1
  if (view.y + view.vy < 0 || view.y + view.vy > side * SIDE - HEIGHT) view.vy *= -1
  view.x += view.vx
  view.y += view.vy
}

export const startView = (): Pick<Thing, 'x' | 'y' | 'vx' | 'vy'> => ({ x: 0, y: 0, vx: 3, vy: 2 })
