// The stalls, in order. Each brings in one idea.
import { atan2, circle, move, polar, rect, TAU } from 'tickwright'
import { addHinge, addRope, type RigidBody } from 'tickwright/physics'
import { add, BEAM, board, hang, iron, keg, PLANK, type Stall, shelve, stack, tie } from './pieces.ts'

export interface Plan {
  name: string
  hint: string
  /** The balls that a fair player needs. */
  par: number
  build(stall: Stall): void
}

export const WHEEL_RADIUS = 135
export const GONDOLAS = 4
/** The force at which a knot of the bridge gives way. */
const BRIDGE_BEARS = 12

export const STALLS: readonly Plan[] = [
  {
    name: 'Roll up!',
    hint: 'Knock every can off the shelf. Aim low.',
    par: 2,
    build: (stall) => shelve(stall, 570, 390, [3, 2, 1]),
  },
  {
    name: 'Over the fence',
    hint: 'Aim above the fence, and the ball drops behind it.',
    par: 2,
    build(stall) {
      add(stall, 'fence', rect(420, 290, 20, 260))
      shelve(stall, 630, 440, [2, 1])
    },
  },
  {
    name: 'Swing boat',
    hint: 'It swings, so aim ahead of it.',
    par: 2,
    build(stall) {
      const trolley = add(stall, 'trolley', rect(440, BEAM, 100, 16))
      stack(stall, hang(stall, trolley, { x: 490, y: BEAM + 12 }, board(490, 380, 92), 42), [2, 1, 1])
    },
  },
  {
    name: 'See-saw',
    hint: 'Drop the iron ball on the empty end.',
    par: 2,
    build(stall) {
      const { world } = stall
      const plank = add(stall, 'plank', board(550, 410, 290), { friction: 0.3, spinDamping: 0.03 })
      addHinge(world, world.ground, plank, { x: 550, y: 416 }, { limits: [-1.1, 0] })
      stack(stall, plank, [2, 1], 655)
      add(stall, 'fence', rect(520, BEAM, 20, 190))
      add(stall, 'shelf', board(370, 250, 30))
      iron(stall, 370, 228, 22)
    },
  },
  {
    name: 'Cut the cord',
    hint: 'A ball cuts every red cord in its way.',
    par: 1,
    build(stall) {
      const { world } = stall
      for (const [x, y] of [
        [390, 400],
        [545, 250],
        [700, 340],
      ]) {
        const flap = add(stall, 'plank', board(x, y, 104), { spinDamping: 0.03 })
        addHinge(world, world.ground, flap, { x: x + 46, y: y + PLANK / 2 })
        tie(stall, flap, { x: x - 47, y: y + PLANK / 2 })
        stack(stall, flap, [2, 1])
      }
    },
  },
  {
    name: 'Wrecking ball',
    hint: 'Cut the red cord, and let the iron do the work.',
    par: 2,
    build(stall) {
      const { world } = stall
      const wrecker = iron(stall, 290, 230, 30)
      wrecker.mass = 16
      addRope(world, world.ground, wrecker, { from: { x: 580, y: BEAM } })
      tie(stall, wrecker, wrecker, 250)
      shelve(stall, 590, 456, [3, 3, 2, 1])
    },
  },
  {
    name: 'Glass house',
    hint: 'Glass breaks under a ball, or under falling cans.',
    par: 2,
    build(stall) {
      add(stall, 'glass', rect(400, 170, 10, 300))
      shelve(stall, 530, 250, [2, 1], 'glass')
      shelve(stall, 530, 440, [2, 1], 'glass')
      shelve(stall, 700, 330, [2, 1], 'glass')
    },
  },
  {
    name: 'Rope bridge',
    hint: 'It will not bear a ball that drops from high up.',
    par: 2,
    build(stall) {
      const { world } = stall
      add(stall, 'fence', rect(396, 300, 20, 250))
      add(stall, 'fence', rect(744, 370, 20, 180))
      const knot = (i: number) => ({ x: 420 + 64 * i, y: 390 + 5 * i * (5 - i) })
      let last: RigidBody = world.ground
      for (let i = 0; i < 5; i++) {
        const [from, to] = [knot(i), knot(i + 1)]
        const slat = board(from.x + 32, (from.y + to.y - PLANK) / 2, 60)
        const angle = atan2(to.y - from.y, to.x - from.x)
        const plank = add(stall, 'plank', slat, { angle, mass: 0.6, friction: 0.9, damping: 0.02 })
        addHinge(world, last, plank, from, { breaksAt: BRIDGE_BEARS })
        if (i > 0 && i < 4) stack(stall, slat, i === 2 ? [1, 1] : [1])
        last = plank
      }
      addHinge(world, last, world.ground, knot(5), { breaksAt: BRIDGE_BEARS })
    },
  },
  {
    name: 'Powder keg',
    hint: 'One keg sets off the next.',
    par: 2,
    build(stall) {
      add(stall, 'fence', rect(350, 330, 20, 220))
      keg(stall, 520, 460)
      keg(stall, 620, 330)
      shelve(stall, 440, 460, [1, 1])
      shelve(stall, 620, 480, [2, 1])
      shelve(stall, 520, 290, [2, 1])
      shelve(stall, 715, 320, [2, 1])
    },
  },
  {
    name: 'Big wheel',
    hint: 'Wait until two line up.',
    par: 3,
    build(stall) {
      const hub = add(stall, 'hub', circle(570, 280, 18), { spin: 0.006 })
      for (let i = 0; i < GONDOLAS; i++) {
        const top = move(polar((i * TAU) / GONDOLAS, WHEEL_RADIUS), hub)
        stack(stall, hang(stall, hub, top, board(top.x, top.y + 84, 64)), [1])
      }
    },
  },
]

export const PAR = STALLS.reduce((sum, { par }) => sum + par, 0)
