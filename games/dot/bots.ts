import { type Bot, type Frame, limit, move, type Point, polar, sin } from 'tickwright'
import type { Sprint } from './sprint/rules.ts'

/** Moves the pointer a share of the way to a goal, as a hand does: fast at first, then slowing. */
function reach(from: Point, goal: Point, share: number): Frame {
  const step = limit({ x: (goal.x - from.x) * share, y: (goal.y - from.y) * share }, 32)
  return { pointer: move(step, from) }
}

export const chaser: Bot<{ red: Point; blue: Point }> = ({ red, blue }) => reach(red, blue, 0.07)

/**
 * A bot that notices a new dot after `reaction` ticks, and closes `share` of the gap in each tick. Its first
 * aim is off by up to `error` pixels, which it corrects over the next second.
 */
export function sprinter(reaction: number, share: number, error: number): Bot<Sprint> {
  return ({ red, dot, catches }) => {
    if (dot.age < reaction) return {}
    const miss = polar(catches * 2.4, error * sin(catches) * Math.max(0, 1 - (dot.age - reaction) / 60))
    // A hand that follows a moving thing learns to lead it.
    return reach(red, move(move(miss, dot), dot.velocity, 0.5 / share), share)
  }
}
