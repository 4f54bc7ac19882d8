// What stalls are built from.
import { type Circle, center, circle, type Point, type Rect, rect } from 'tickwright'
import {
  addBody,
  addRope,
  type BodySettings,
  type Joint,
  type RigidBody,
  type World,
} from 'tickwright/physics'

export const CAN = { w: 32, h: 44 }
export const PLANK = 12
/** The height of the beam from which things hang. */
export const BEAM = 104

const MATERIALS = {
  ball: { mass: 1.8, bounce: 0.25, bullet: true },
  can: { mass: 0.45, friction: 0.3, bounce: 0.1 },
  shelf: { fixed: true, friction: 0.3 },
  fence: { fixed: true },
  plank: { mass: 1.2, friction: 0.5 },
  iron: { mass: 7 },
  glass: { fixed: true },
  keg: { mass: 2 },
  trolley: { kinematic: true },
  hub: { kinematic: true },
} satisfies Record<string, BodySettings>

export type Kind = keyof typeof MATERIALS

export type Piece<S extends Rect | Circle = Rect | Circle> = RigidBody<S> & {
  kind: Kind
  /** Which label a can wears. */
  brand?: number
  /** The ticks until a keg that has been hit goes off. */
  fuse?: number
}

export interface Stall {
  world: World<Piece>
  /** The ropes that a ball cuts. */
  cords: Joint[]
  /** Where balls are thrown from. */
  hand: Point
  ticks: number
}

export function add<S extends Rect | Circle>(
  { world }: Stall,
  kind: Kind,
  shape: S,
  settings?: BodySettings,
): Piece<S> {
  return addBody(world, { ...shape, kind }, { ...MATERIALS[kind], ...settings })
}

export function piecesOf({ world }: Stall, kind: Kind): Piece[] {
  return world.bodies.filter((piece) => piece.kind === kind)
}

/** A level board, whose top has its middle at `x`, `y`. */
export function board(x: number, y: number, w: number): Rect {
  return rect(x - w / 2, y, w, PLANK)
}

/** Stands rows of cans on a board, the lowest first. */
export function stack(stall: Stall, on: Rect, rows: number[], x = center(on).x): void {
  const pitch = CAN.w + 3
  for (const [row, count] of rows.entries())
    for (let i = 0; i < count; i++) {
      const left = x + (i - (count - 1) / 2) * pitch - CAN.w / 2
      const can = add(stall, 'can', rect(left, on.y - (row + 1) * CAN.h, CAN.w, CAN.h))
      can.brand = stall.world.bodies.length
    }
}

/** A shelf that is just wide enough for its rows of cans. */
export function shelve(stall: Stall, x: number, y: number, rows: number[], kind: Kind = 'shelf'): void {
  const margin = kind === 'glass' ? 50 : 4
  stack(stall, add(stall, kind, board(x, y, rows[0] * (CAN.w + 3) + margin)), rows)
}

/** A powder keg on a shelf of its own. */
export function keg(stall: Stall, x: number, y: number): void {
  add(stall, 'shelf', board(x, y, 48))
  add(stall, 'keg', rect(x - 20, y - 48, 40, 48))
}

export function iron(stall: Stall, x: number, y: number, r: number): Piece<Circle> {
  return add(stall, 'iron', circle(x, y, r))
}

/** Ties a spot on a piece to the beam, with a cord that a ball cuts. */
export function tie(stall: Stall, piece: Piece, to: Point, x = to.x): void {
  const { world, cords } = stall
  cords.push(addRope(world, world.ground, piece, { from: { x, y: BEAM }, to }))
}

/** Hangs a tray by a rope at each end, from spots on `holder` that are `spread` to either side of `top`. */
export function hang(stall: Stall, holder: Piece, top: Point, tray: Rect, spread = 0): Piece<Rect> {
  const hung = add(stall, 'plank', tray, { damping: 0.01, spinDamping: 0.02 })
  for (const side of [-1, 1])
    addRope(stall.world, holder, hung, {
      from: { x: top.x + side * spread, y: top.y },
      to: { x: top.x + side * (tray.w / 2 - 4), y: tray.y + PLANK / 2 },
    })
  return hung
}
