import { type Bot, type Frame, limit, move, type Point } from 'tickwright'
import type { Sprint } from './sprint/rules.ts'

/** Moves the pointer a share of the way to a goal, as a hand does: fast at first, then slowing. */
function reach(from: Point, goal: Point, share: number): Frame {
  const step = limit({ x: (goal.x - from.x) * share, y: (goal.y - from.y) * share }, 32)
  return { pointer: move(step, from) }
}

export const chaser: Bot<{ red: Point; blue: Point }> = ({ red, blue }) => reach(red, blue, 0.07)

/** A bot that notices a new dot after `reaction` ticks, and aims at where it was `lag` ticks ago. */
export function sprinter(reaction: number, share: number, lag: number): Bot<Sprint> {
  return ({ red, dot }) =>
    dot.age < reaction ? {} : reach(red, move({ x: dot.x, y: dot.y }, dot.velocity, -lag), share)
}
