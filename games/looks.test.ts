// The rules of the Classic modes that are about the picture, checked on a real canvas.
import { createCanvas } from '@napi-rs/canvas'
import { circle, createRun, rect } from 'tickwright'
import { expect, test, vi } from 'vitest'
import { createCanvasPainter } from '../src/render/index.ts'
import asteroids from './asteroids/index.ts'
import { HUD } from './coins/classic/rules.ts'
import coins from './coins/index.ts'
import { mapOf } from './coins/maze/rules.ts'
import dot from './dot/index.ts'
import gallery from './gallery/index.ts'

const BLACK = [0, 0, 0]
const WHITE = [255, 255, 255]
const RED = [255, 0, 0]

/** A run with its picture, at `zoom` pixels a unit. Each `paint` gives the texts that it drew. */
function show(game, { zoom = 1, ...settings } = {}) {
  const run = createRun(game, settings)
  const canvas = createCanvas(game.size[0] * zoom, game.size[1] * zoom)
  const painter = createCanvasPainter(canvas, createCanvas)
  const text = vi.spyOn(painter, 'text')
  return {
    state: run.state,
    painter,
    step(frame = {}, ticks = 1) {
      for (let i = 0; i < ticks; i++) {
        run.step(frame)
        painter.stage.perform(run)
      }
    },
    paint() {
      text.mockClear()
      painter.frame(run)
      return Object.fromEntries(text.mock.calls.map(([words, x, y, style]) => [words, { x, y, ...style }]))
    },
    pixel: (x, y) => [
      ...canvas
        .getContext('2d')
        .getImageData(x * zoom, y * zoom, 1, 1)
        .data.slice(0, 3),
    ],
  }
}

function rgb(color) {
  const context = createCanvas(1, 1).getContext('2d')
  context.fillStyle = color
  context.fillRect(0, 0, 1, 1)
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]
}

function isRed([r, g, b]) {
  return r > 200 && g < 90 && b < 90
}

test('Dot: a red and a blue ball, with drop shadows, on a light background, and the count', () => {
  const view = show(dot, { zoom: 4 })
  Object.assign(view.state, { blue: circle(200, 200, 10), count: 7 })
  view.step({ pointer: { x: 100, y: 100 } })
  const shadows = []
  const { fill } = view.painter
  view.painter.fill = function (...args) {
    shadows.push(this.shadow)
    fill.apply(this, args)
  }
  expect(Object.keys(view.paint())).toEqual(['7'])
  expect([view.pixel(100, 100), view.pixel(200, 200)]).toEqual([RED, [0, 0, 255]])
  expect(shadows).toEqual(Array(2).fill({ x: 3, y: 3, blur: 2, color: 'rgb(0 0 0 / 50%)' }))
  const [light] = view.pixel(191, 191)
  expect(light).toBeGreaterThan(230)
  expect(view.pixel(207.5, 207.5)[0] / light).toBeCloseTo(0.5, 1)
})

test('Coins: the player is red, and each coin shows its value as well as its colour', () => {
  const view = show(coins)
  expect(Object.keys(view.paint())).toEqual(expect.arrayContaining(['10', '5', '2']))
  expect([view.pixel(395, 295), view.pixel(404, 304)].map(isRed)).toEqual([true, true])
  expect([view.pixel(394, 295), view.pixel(405, 304)].map(isRed)).toEqual([false, false])
})

test('Coins: the HUD shows the points in yellow on dark, and the time, red below 10', () => {
  const view = show(coins)
  Object.assign(view.state, { points: 47, ticksLeft: 541 })
  view.state.coins = []
  const texts = view.paint()
  expect(Object.keys(texts).sort()).toEqual(['10', '47', 'Points', 'Time remaining'])
  const [r, g, b] = rgb(texts[47].color)
  expect([r > 220, g > 200, b < 100]).toEqual([true, true, true])
  expect(Math.max(...view.pixel(texts[47].x, 2))).toBeLessThan(40)
  expect(isRed(rgb(texts[10].color))).toBe(false)
  view.step()
  expect(isRed(rgb(view.paint()[9].color))).toBe(true)
})

test('Coins: at zero the field gives way to the score, a remark and the prompt', () => {
  const view = show(coins)
  Object.assign(view.state, { points: 114, ticksLeft: 1 })
  view.step()
  const texts = view.paint()
  expect(Object.keys(texts)).toEqual([
    '114',
    'Your Score:',
    'You beat the mark of 113!',
    'Press Enter to play again!',
  ])
  expect(texts[114].size).toBeGreaterThan(2 * texts['Your Score:'].size)
  expect(view.pixel(400, 300)).toEqual(view.pixel(1, 599))
})

test('Coins: the way to play again fits the device, and a replay offers none', () => {
  const view = show(coins)
  view.state.ticksLeft = 0
  const offers = ['pad', 'touch', undefined].map((device) => {
    view.painter.stage.device = device
    return Object.keys(view.paint()).filter((words) => /again/i.test(words))
  })
  expect(offers).toEqual([['Press Start to play again!'], ['Tap “Play again” for another round!'], []])
})

test('Coins: neither the player nor a label covers the HUD', () => {
  const view = show(coins)
  for (const thing of [view.state.player, view.state.coins[0]]) Object.assign(thing, { x: 60, y: 62 })
  view.step({}, 25)
  const { y, size } = view.paint()['+10']
  expect(y - size / 2).toBeGreaterThanOrEqual(HUD.h)
  Object.assign(view.state.player, { x: 20, y: 20 })
  view.paint()
  expect(Array.from({ length: 10 }, (_, i) => view.pixel(20 + i, 24)).some(isRed)).toBe(false)
  expect(view.pixel(20, 28)).not.toEqual(view.pixel(400, 28))
})

test('Coins: each special coin says what it does, inside the field', () => {
  const view = show(coins, { options: { mode: 'powerups' } })
  view.state.specials = ['blue', 'red', 'gamble'].map((kind) => ({
    ...rect(0, HUD.h, 36, 36),
    kind,
    ticksLeft: 99,
  }))
  const texts = view.paint()
  for (const words of ['+10 seconds', 'Faster and bigger', '+20 or −20']) {
    expect(texts[words].x).toBeGreaterThan(view.painter.measure(words, texts[words]).width / 2)
    expect(texts[words].y).toBeGreaterThan(HUD.h + 36)
  }
})

test('Coins: the first maze explains a cracked wall and a red coin to a player who comes near', () => {
  const view = show(coins, { options: { mode: 'maze' } })
  const near = (layer, type) => {
    const { x, y } = mapOf(view.state).layer(layer).find(type)[0]
    Object.assign(view.state.player, { x: x + 40, y })
    return Object.keys(view.paint()).filter((words) => /smash|breaks/i.test(words))
  }
  expect(near('walls', 'cracked')).toEqual(['A red coin breaks this'])
  expect(near('coins', 'red')).toEqual(['Smash baddies and cracked walls'])
  view.state.boost = 99
  expect(near('walls', 'cracked')).toEqual(['Smash it!'])
})

test.each([0, 1, 2])(
  'Coins: the news of gold %d in a maze is in view, and no line covers another',
  (gold) => {
    const view = show(coins, { seed: 3, options: { mode: 'maze' } })
    const { x, y } = mapOf(view.state).layer('coins').find('gold')[gold]
    Object.assign(view.state.player, { x, y: y + 22 })
    view.step({}, 60)
    Object.assign(view.state, { goldLeft: 1, streak: 14, streakTicks: 9 })
    view.step({ down: ['up'] })
    for (let i = 0; i < 4; i++) {
      const texts = view.paint()
      const lines = ['+10', 'Streak +15', 'The exit is open!'].map((words) => texts[words])
      for (const a of lines) {
        expect(Math.abs(a.y - view.state.camera.y)).toBeLessThan(300)
        for (const b of lines) if (a !== b) expect(Math.abs(a.y - b.y)).toBeGreaterThan((a.size + b.size) / 2)
      }
      view.step({}, 12)
    }
  },
)

test('Coins: in Power-ups the HUD shows what is active and for how long', () => {
  const view = show(coins, { options: { mode: 'powerups' } })
  view.state.boost = 130
  expect(view.paint()).toHaveProperty(['Boost 3'])
})

test('Asteroids: the ship is a white outline, 2 px wide', () => {
  const view = show(asteroids, { zoom: 4 })
  view.paint()
  // Straight down from inside the hull, across the edge from (16, 0) to (−12, 9).
  const lit = Array.from({ length: 40 }, (_, i) => view.pixel(400, 225 + i / 4)[0] / 255)
  expect(view.pixel(400, 225)).toEqual(BLACK)
  expect(view.pixel(400, 230)).toEqual(WHITE)
  expect(lit.reduce((sum, light) => sum + light) / 4).toBeCloseTo(2 / Math.cos(Math.atan2(9, 28)), 1)
})

test('Asteroids: while it crosses an edge, the ship is drawn on both sides', () => {
  const view = show(asteroids, { zoom: 4 })
  Object.assign(view.state.ship, { x: 798, y: 0 })
  view.paint()
  const corners = [view.pixel(798, 5), view.pixel(798, 445), view.pixel(5, 3), view.pixel(5, 447)]
  expect(corners).toEqual([WHITE, WHITE, WHITE, WHITE])
})

test('Gallery: a target is one 101 × 101 sprite of six rings, whose fills cover half of their outlines', () => {
  const view = show(gallery, { zoom: 4 })
  const sprite = vi.spyOn(view.painter, 'sprite')
  view.paint()
  const pictures = sprite.mock.calls.map(([picture]) => picture)
  expect([pictures.length, new Set(pictures).size]).toEqual([10, 1])
  expect(pictures[0]).toMatchObject({ width: 101, height: 101 })

  view.state.targets = [circle(400, 400, 49)]
  view.paint()
  const whiteAt = (r) => view.pixel(400 + r - 0.125, 400)[0] > 127
  const across = (share) => [-0.5, 0.5, 1.5].map((out) => whiteAt(49 * share + out))
  expect(across(1)).toEqual([true, false, false])
  expect(across(0.8)).toEqual([true, false, true])
  expect(across(0.6)).toEqual([false, true, true])
  for (const share of [0.4, 0.2, 0.1]) expect(across(share)).toEqual([false, true, false])
})

test('Gallery: each shot has its own white, bold, 40 px message, centred on it, for one second', () => {
  const view = show(gallery)
  const still = (x) => ({ ...circle(x, 300, 49), velocity: { x: 0, y: 0 } })
  view.state.targets = [still(500)]
  view.step({ pointer: { x: 200, y: 400, down: true } })
  view.step({ pointer: { x: 500, y: 300 } }, 29)
  // The last shot ends the round, and its message still runs its course.
  view.step({ pointer: { x: 500, y: 300, down: true } })
  view.step({}, 29)
  const style = { size: 40, bold: true, color: 'white', align: 'center', baseline: 'middle' }
  expect(view.paint()).toMatchObject({
    MISS: { x: 200, y: 400, ...style },
    'HIT!': { x: 500, y: 300, ...style },
  })
  view.step({}, 2)
  expect(['MISS' in view.paint(), 'HIT!' in view.paint()]).toEqual([false, true])
  view.step({}, 30)
  expect('HIT!' in view.paint()).toBe(false)
})

test.each([
  [0, 0],
  [800, 700],
])('Gallery: the message of a shot at (%d, %d) is kept inside the field', (x, y) => {
  const view = show(gallery)
  view.step({ pointer: { x, y, down: true } })
  const { MISS } = view.paint()
  expect(Math.abs(MISS.x - x)).toBeCloseTo(view.painter.measure('MISS', MISS).width / 2)
  expect(Math.abs(MISS.y - y)).toBeCloseTo(20)
})

test('Gallery: a message has a black rim over a white ring, and targets are dimmed under the figures', () => {
  const view = show(gallery)
  const still = (x, y) => ({ ...circle(x, y, 49), velocity: { x: 0, y: 0 } })
  view.state.targets = [still(250, 49), still(400, 400)]
  view.paint()
  expect(Math.max(...view.pixel(250, 5))).toBeLessThan(80)
  const ring = () => Array.from({ length: 60 }, (_, i) => view.pixel(442 + (i % 4), 393 + (i >> 2))[0])
  expect(Math.min(...ring())).toBe(255)
  // The tops of its letters lie in the ring.
  view.step({ pointer: { x: 455, y: 416, down: true } })
  view.step({}, 20)
  view.paint()
  expect(Math.min(...ring())).toBeLessThan(20)
})

test('Gallery: doves are announced with their cost, and the first ones wear a warning', () => {
  const view = show(gallery, { options: { mode: 'attack' } })
  view.state.wave = 2
  view.step({}, 60)
  expect(view.paint()).toHaveProperty(['A hit costs 100 points and 2 bullets'])
  view.step({}, 61)
  expect(view.paint()).toHaveProperty(['Don’t hit'])
})

test('in Duel each seat, and a spectator, gets a picture of its own', () => {
  const run = createRun(asteroids, { options: { mode: 'duel' } })
  for (let i = 0; i < 30; i++) run.step({ players: [{}, {}] })
  const pictures = [undefined, 0, 1].map((seat) => {
    const canvas = createCanvas(...run.game.size)
    createCanvasPainter(canvas, createCanvas).frame(Object.assign(run, { seat }))
    return canvas.data().toString('base64')
  })
  expect(new Set(pictures).size).toBe(3)
})
