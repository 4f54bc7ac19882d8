// The forms of a server's answers. What does not fit them came from something else.
import * as v from 'valibot'
import { fromText } from '../replay/base64.ts'
import { PERIODS, type RefusalCode, STATUS } from './protocol.ts'

/** Builds the forms, which an import must not. */
function forms() {
  const rank = v.optional(v.number())
  const row = v.object({
    rank: v.number(),
    name: v.string(),
    score: v.number(),
    replay: v.string(),
    me: v.boolean(),
    date: v.string(),
  })
  // JSON writes Infinity as null.
  const option = v.nullable(v.union([v.string(), v.number(), v.boolean()]), Infinity)
  const board = v.object({
    game: v.string(),
    options: v.record(v.string(), option),
    version: v.number(),
    assets: v.number(),
    players: v.number(),
    period: v.picklist(PERIODS),
    date: v.optional(v.string()),
    better: v.picklist(['higher', 'lower']),
  })
  return {
    started: v.object({ id: v.string(), seed: v.number(), day: v.optional(v.string()) }),
    placing: v.object({
      score: v.number(),
      rank: v.number(),
      best: v.boolean(),
      ranks: v.object({ all: rank, week: rank, day: rank }),
      replay: v.string(),
    }),
    rows: v.object({ rows: v.array(row) }),
    row: v.object({ row: v.nullable(row) }),
    boards: v.object({ boards: v.array(board) }),
    id: v.object({ id: v.string() }),
    link: v.object({ name: v.string(), replay: v.pipe(v.string(), v.transform(fromText)) }),
    me: v.object({ name: v.nullable(v.string()) }),
    replay: v.custom<Uint8Array<ArrayBuffer>>((body) => body instanceof Uint8Array),
    refusal: v.object({
      error: v.object({ code: v.picklist(Object.keys(STATUS) as RefusalCode[]), message: v.string() }),
    }),
  }
}

export const ANSWERS = /* @__PURE__ */ forms()
