// @module-tag long
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { ALL, boardOf, RULES, round, testStore, WEEK } from '../../../test/support/store.ts'
import type { Span } from './types.ts'

const PLAYERS = 9
const EDGES = [0, -0, 1, 1 + 2 ** -52, 1 - 2 ** -53, 255, 256, 257, Number.MIN_VALUE, Number.MAX_VALUE]
const score = fc.oneof(
  fc.integer({ min: -2, max: 2 }),
  fc.constantFrom(...EDGES, ...EDGES.map((edge) => -edge)),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
)
const player = fc.nat(PLAYERS - 1)
const step = fc.oneof(
  {
    weight: 2,
    arbitrary: fc.array(fc.record({ player, score, week: fc.nat(1) }), { minLength: 1, maxLength: 12 }),
  },
  { weight: 1, arbitrary: fc.record({ player, act: fc.constantFrom('ban', 'unban', 'remove', 'forget') }) },
)
const SPANS: Span[] = [WEEK, { period: 'week', date: '2027-01-11' }, ALL]

it('ranks as a sorted list does, while players improve, are removed, banned and deleted', async () => {
  const store = await testStore()
  let version = 0
  const property = fc.asyncProperty(
    fc.constantFrom('higher', 'lower'),
    fc.array(step, { minLength: 6, maxLength: 14 }),
    fc.integer({ min: 1, max: 6 }),
    async (better, steps, limit) => {
      const rules = { ...RULES, version: ++version }
      const beats = (a: number, b: number) => (better === 'higher' ? a > b : a < b)
      const models = SPANS.map(() => new Map<string, { who: string; score: number; at: number }>())
      const banned = new Set<string>()
      const listed = (model: (typeof models)[0]) => {
        const rows = [...model.values()].filter(({ who }) => !banned.has(who))
        return rows
          .map((row) => ({ ...row, rank: 1 + rows.filter((other) => beats(other.score, row.score)).length }))
          .sort((a, b) => a.rank - b.rank || a.at - b.at)
      }
      let at = 0
      for (const next of steps) {
        if (Array.isArray(next)) {
          const rounds = await Promise.all(
            next.map(({ player, score, week }) =>
              round(store, `${version}/${player}`, score, {
                rules,
                better,
                spans: [ALL, SPANS[week]],
                at: ++at,
              }),
            ),
          )
          const outcomes = await Promise.all(rounds.map(store.accept))
          const bests = rounds.map(({ who, score, at }, i) =>
            [models[2], models[next[i].week]].map((model) => {
              const old = model.get(who)
              const best = !banned.has(who) && (!old || beats(score, old.score))
              if (best) model.set(who, { who, score: score + 0, at })
              return best
            }),
          )
          for (const [i, { who }] of rounds.entries()) {
            const [all, week] = [2, next[i].week].map(
              (k) => listed(models[k]).find((row) => row.who === who)?.rank,
            )
            const accepted = { rank: all, ranks: { all, week }, best: bests[i][0] }
            expect(outcomes[i]).toMatchObject(banned.has(who) ? { refused: 'unknown' } : { accepted })
          }
          continue
        }
        const who = `${version}/${next.player}`
        const known = await store.player(who)
        if (next.act === 'forget') {
          await store.forget(who)
          for (const model of models) model.delete(who)
        } else if (next.act === 'remove') {
          const row = models[2].has(who) && (await store.rank(await boardOf(store, ALL, rules), who))
          if (!row) continue
          await store.removeRow(row.replay)
          for (const model of models) if (model.get(who)?.at === row.at) model.delete(who)
        } else if (known) {
          await store.setBanned(known.id, next.act === 'ban')
          banned[next.act === 'ban' ? 'add' : 'delete'](who)
        }
      }
      for (const [k, model] of models.entries()) {
        const board = await boardOf(store, SPANS[k], rules)
        const rows = listed(model)
        if (!board) expect(rows).toEqual([])
        if (!board) continue
        const seen = (me?: string) => rows.map(({ who, ...row }) => ({ ...row, me: who === me }))
        const top = await store.top(board, PLAYERS)
        expect(top).toMatchObject(seen())
        expect(await store.size(board)).toBe(rows.length)
        for (const [i, { who, score }] of rows.entries()) {
          const from = Math.max(0, Math.min(i - ((limit - 1) >> 1), rows.length - limit))
          expect(await store.around(board, who, limit)).toMatchObject(seen(who).slice(from, from + limit))
          expect(await store.rank(board, who)).toMatchObject(seen(who)[i])
          expect(`${await store.replay(top[i].replay)}`).toBe(`replay of ${who}: ${score}`)
        }
      }
    },
  )
  await fc.assert(property, { numRuns: 30 })
})
