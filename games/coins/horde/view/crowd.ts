// Each foe is drawn twice: its body under the lights, and its eyes over them.
import { clamp, type Graphics, type Point, type Rect, type Sprite, type SpriteStyle } from 'tickwright'
import { FOES } from '../art/foes.ts'
import type { Foe, Night } from '../night/state.ts'

const FLASH_TICKS = 6
/** How many times its radius a foe's picture reaches from its middle, at most. */
const SPREAD = 3

/** Where a foe's feet are in this frame, and how it looks. */
export interface Pose extends Point, SpriteStyle {
  depth: number
  body: Sprite
  shining: Sprite
}

function poseOf(g: Graphics, foe: Foe, middle: number, glare: number): Pose {
  const { body, eyes } = FOES[foe.kind]
  const isKing = foe.kind === 'king'
  // Its place sets its step, so that the crowd does not march in time.
  const time = g.time + (foe.x + foe.y) / 400
  const amount = Math.min(1, foe.hurt / FLASH_TICKS) * (isKing ? 0.2 : glare)
  const { x, y } = g.locate(foe)
  return {
    x,
    y: y + foe.r + 1,
    depth: foe.y + foe.r,
    body: body.at(time),
    shining: (isKing ? body : eyes).at(time),
    scale: isKing ? 2 : 1,
    flipX: foe.x > middle,
    flash: amount ? { color: 'white', amount } : undefined,
  }
}

/** The poses of the foes in sight, who go with the dark as `dawn` comes. */
export function posesOf(g: Graphics, { crowd, camera }: Night, { x, y, w, h }: Rect, dawn: number): Pose[] {
  const foes: Foe[] = []
  let reeling = 0
  for (let i = 0; i < crowd.length; i++) {
    const foe = crowd[i]
    const reach = foe.r * SPREAD
    if (foe.x < x - reach || foe.x > x + w + reach || foe.y < y - reach || foe.y > y + h + reach) continue
    if ((i % 16) / 16 < dawn * 1.5) continue
    foes.push(foe)
    if (foe.hurt) reeling++
  }
  // The more of them are hit, the fainter each flash, so the screen never blinks.
  const glare = clamp(8 / reeling, 0.15, 0.85)
  return foes.map((foe) => poseOf(g, foe, camera.x, glare))
}

/** A pose is between two ticks already, so neither of these blends it again. */
export function drawCrowd(g: Graphics, poses: Pose[]): void {
  g.push()
  g.smooth = false
  for (const pose of poses) {
    g.depth = pose.depth
    g.sprite(pose.body, pose, pose)
  }
  g.pop()
}

export function drawEyes(g: Graphics, poses: Pose[]): void {
  g.push()
  g.smooth = false
  g.alpha = 0.8
  for (const pose of poses) g.sprite(pose.shining, pose, pose)
  g.pop()
}
