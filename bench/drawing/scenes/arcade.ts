// A mode of the arcade at its busiest. Ours runs the game's own `draw`. A peer shows a recording of it, in which
// each call is one picture from an atlas. The rules are off the clock, since the peers do not run them.
// On every side the calls pass through `Plain`, which leaves out the looks that a recording cannot hold.
import type { Game, Graphics } from 'tickwright'
import { bake, freeze, withPlayer } from '../arcade/bake.ts'
import { parseColor } from '../arcade/canvas.ts'
import type { Look } from '../arcade/looks.ts'
import { backgroundOf, Plain } from '../arcade/plain.ts'
import { type Mark, marksOf } from '../arcade/recorder.ts'
import { modeOf, rehearse, type Stretch, TICKS } from '../arcade/stretch.ts'
import { fill, STRIDE } from '../fill.ts'
import { meter, takeTick, untimed } from '../meter.ts'
import { show } from '../ours.ts'
import type { Scene } from '../scene.ts'

/** How many ticks apart the frames are that are counted in the search for the busiest. */
const SAMPLE = 10

/** Gives `use` the marks of each tick of a stretch, or of every few. */
function record<T>(
  stretch: Stretch,
  use: (marks: Mark[]) => T | Promise<T>,
  length = TICKS,
  every = 1,
): Promise<T[]> {
  const mode = modeOf(stretch)
  const { ticks, rewind } = rehearse(stretch, mode, length)
  return withPlayer(mode, async (player) => {
    const results: T[] = []
    rewind(player)
    for (let tick = 1; tick <= ticks; tick++) {
      player.step()
      if (tick % every === 0) results.push(await use(marksOf(player.run, player.stage)))
    }
    return results
  })
}

/** A frame's marks for each layer. Layers take turns to blend normally and to add, from the bottom up. */
function toLayers(marks: Mark[], cellOf: (look: Look) => number): Float32Array[] {
  const layers: number[][] = [[]]
  for (const { look, x, y, scaleX, scaleY, angle, rgb, alpha, additive } of marks) {
    if (additive !== (layers.length % 2 === 0)) layers.push([])
    layers.at(-1)!.push(cellOf(look), x, y, scaleX, scaleY, angle, rgb, alpha)
  }
  return layers.map((numbers) => Float32Array.from(numbers))
}

export default {
  async survey(stretch) {
    const counts = await record(
      { ...stretch, start: 0 },
      (marks) => marks.length,
      stretch.start + TICKS,
      SAMPLE,
    )
    const span = TICKS / SAMPLE
    const sums = counts.slice(span - 1).map((_, i) => counts.slice(i, i + span).reduce((a, b) => a + b))
    return { ...stretch, start: sums.indexOf(Math.max(...sums)) * SAMPLE }
  },

  async ours(stretch) {
    const mode = modeOf(stretch)
    const update: Game['update'] = (state, context) => {
      takeTick()
      untimed(() => mode.update(state, context))
    }
    let plain: Plain | undefined
    const plainly = (g: Graphics): Plain => (plain ??= new Plain(g))
    const draw: Game['draw'] = (state, g, run) => mode.draw(state, plainly(g), run)
    const rules = { ...mode, background: backgroundOf(mode), update, draw }
    const { ticks, rewind } = rehearse(stretch, rules)
    const player = await show(rules)
    // Effects draw on whatever the stage sends them.
    const { stage } = player
    const send = stage.send.bind(stage)
    stage.send = (event, value) =>
      event === 'draw' ? send('draw', plainly(value as Graphics)) : send(event, value)
    rewind(player)
    meter.prepare = () => {
      if (player.run.tick === stretch.start + ticks) rewind(player)
      if (meter.ticksLeft > 0) return player.resume()
      // For the picture: a whole tick, as in the recording, and not a moment between two.
      player.pause()
      player.step()
    }
  },

  async theirs(start, stretch) {
    const looks: Look[] = []
    const cells: Record<string, number> = {}
    const cellOf = (look: Look): number => (cells[look.key] ??= looks.push(look) - 1)
    const frames = await record(stretch, async (marks) => {
      const layers = toLayers(marks, cellOf)
      await freeze(looks)
      return layers
    })
    const atlas = await bake(looks)
    const { size } = modeOf(stretch)
    const hex = parseColor(backgroundOf(modeOf(stretch)))
      .rgb.toString(16)
      .padStart(6, '0')
    const engine = await start({ width: size[0], height: size[1], background: `#${hex}` })
    const layers = Array.from({ length: Math.max(...frames.map(({ length }) => length)) }, (_, i) => {
      const capacity = Math.max(...frames.map((frame) => frame[i]?.length ?? 0)) / STRIDE
      return engine.layer(atlas, { capacity, turning: true, additive: i % 2 === 1 })
    })
    let tick = 0
    engine.onFrame(() => {
      takeTick()
      const frame = frames[tick++ % frames.length]
      for (let i = 0; i < layers.length; i++) fill(layers[i], frame[i])
    })
  },
} satisfies Scene<Stretch>
