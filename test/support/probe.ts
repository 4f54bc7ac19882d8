import { createRandom, createRun, defineGame, type Frame, type Run } from 'tickwright'
import { record } from 'tickwright/replay'

/** A game whose state depends on everything that rules can read, so any loss in a replay shows in its hash. */
export const probe = defineGame({
  id: 'probe',
  size: [800, 600],
  controls: { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'], fire: ['Space'] },
  options: { level: [1, 2], name: ['a', 'é"😀'] },
  init: ({ random, options }) => ({ sum: random.int(0, 999) * options.level, ticks: 0 }),
  update(state, { input, pointer, random }) {
    const actions = (['left', 'right', 'up', 'down', 'fire'] as const).map((action) => [
      input.down(action),
      input.pressed(action),
      input.released(action),
      input.value(action),
    ])
    const { x, y, down, pressed, released, active, path, touches, presses } = pointer
    const seen = JSON.stringify([
      actions,
      input.presses,
      x,
      y,
      down,
      pressed,
      released,
      active,
      path,
      touches,
      presses,
    ])
    for (let i = 0; i < seen.length; i++) state.sum = (Math.imul(state.sum, 31) + seen.charCodeAt(i)) | 0
    state.sum ^= random.int(0, 255)
    state.ticks++
  },
  draw() {},
  score: (state) => state.sum,
})

/** Plays and records a run, with each tick's input from a function. */
export function played<R extends Run>(
  run: R,
  ticks: number,
  frameAt: (tick: number) => Frame = () => ({}),
): R {
  record(run)
  for (let i = 0; i < ticks; i++) run.step(frameAt(run.tick))
  return run
}

/** A player who holds each key, and then leaves it, for a time drawn from two ranges of ticks. */
export function typist(
  keys: Record<string, [number, number, number, number]>,
  seed = 1,
): (tick: number) => Frame {
  const random = createRandom(seed)
  const held = new Set<string>()
  const due: Record<string, number> = {}
  return (tick) => {
    for (const [key, [holdMin, holdMax, restMin, restMax]] of Object.entries(keys)) {
      if (tick < (due[key] ?? 0)) continue
      due[key] =
        tick +
        (held.delete(key) ? random.int(restMin, restMax) : random.int(holdMin, holdMax) * +!!held.add(key))
    }
    return { down: [...held] }
  }
}

/** A hand that darts from target to target with a tremor, never rests, and clicks on arrival. */
export function hand(movesPerTick: number, seed = 1): (tick: number) => Frame {
  const random = createRandom(seed)
  let from = { x: 400, y: 300 }
  let to = from
  let progress = 1
  let pace = 0
  return () => {
    const events: NonNullable<Frame['events']>[number][] = []
    for (let i = 0; i < movesPerTick; i++) {
      if (progress >= 1) {
        events.push({ type: 'down', ...to }, { type: 'up', ...to })
        from = to
        to = { x: random.float(0, 800), y: random.float(0, 600) }
        progress = 0
        pace = 1 / random.int(15, 50) / movesPerTick
      }
      progress = Math.min(1, progress + pace * random.float(0.85, 1.15))
      const eased = progress * progress * (3 - 2 * progress)
      const [x, y] = (['x', 'y'] as const).map(
        (axis) => from[axis] + (to[axis] - from[axis]) * eased + random.float(-1, 1),
      )
      events.push({ type: 'move', x, y })
    }
    return { events }
  }
}

/** The file of a short run of the probe, with keys and a mouse. */
export function sample(ticks = 700): Promise<Uint8Array> {
  const [keys, mouse] = [typist({ left: [5, 40, 5, 40] }), hand(1)]
  const run = createRun(probe, { seed: 42, options: { level: 2 } })
  return record(played(run, ticks, (tick) => ({ ...keys(tick), ...(tick % 50 ? {} : mouse(tick)) }))).bytes()
}
