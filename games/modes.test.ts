// What holds for every mode of every game.
import { createCanvas } from '@napi-rs/canvas'
import { createRun } from 'tickwright'
import { monkey, play } from 'tickwright/testing'
import { describe, expect, test } from 'vitest'
import { createCanvasPainter } from '../src/render/index.ts'
import * as asteroids from './asteroids/index.ts'
import * as coins from './coins/index.ts'
import * as dot from './dot/index.ts'
import * as gallery from './gallery/index.ts'

const modes = [dot, coins, asteroids, gallery].flatMap(({ default: game, bots, invariants }) =>
  Object.entries(game.modes).map(([mode, rules]) => ({
    name: `${game.id} ${mode}`,
    game,
    rules,
    options: mode === 'swarm' ? { mode, rocks: 100 } : { mode },
    // Horde's best bot lasts ten minutes in a crowd of a thousand, which is slow.
    bot: mode === 'horde' ? bots.horde.novice : Object.values(bots[mode])[0],
    invariants,
  })),
)

describe.each(modes)('$name', ({ game, rules, options, bot, invariants }) => {
  test('its bot plays it, to the end if it has one, and breaks no invariant', { tags: 'long' }, () => {
    const round = play(game, { seed: 1, options, checks: false })
    for (let seat = 1; seat < (rules.players?.[0] ?? 1); seat++) round.seat(seat).join(bot)
    round.bot(
      bot,
      (state) => {
        invariants[options.mode](state)
        return rules.over ? round.over : round.tick === 900
      },
      100_000,
    )
    expect(round.run.hash()).not.toBe(play(game, { seed: 1, options }).wait(900).run.hash())
    if (rules.score) expect(round.score).toBeGreaterThan(0)
  })

  test('it is deterministic', () => {
    const hashes = [true, false].map((checks) =>
      play(game, { seed: 2, options, checks }).bot(bot, 400).run.hash(),
    )
    expect(hashes[0]).toBe(hashes[1])
  })

  test('the monkey finds nothing', { tags: 'long' }, async () => {
    await expect(monkey(game, { seeds: 6, ticks: 1200, options, invariants })).resolves.toBeDefined()
  })
})

// Rounds with no score, or that start from a player's own progress, are not raced.
test.each(modes.filter(({ rules }) => rules.over && rules.score && !rules.progress))(
  '$name draws a ghost',
  ({ game, rules, options, bot }) => {
    const rival = play(game, { options, checks: false }).bot(bot, 150).run
    const [without, with_] = [() => {}, rules.drawGhost].map((drawGhost) => {
      const canvas = createCanvas(...game.size)
      const painter = createCanvasPainter(canvas, createCanvas)
      painter.stage.on('draw', (g) => drawGhost(rival.state, g, rival))
      painter.frame(createRun(game, { options }))
      return canvas.data()
    })
    expect(with_.equals(without)).toBe(false)
  },
)
