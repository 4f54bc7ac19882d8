// Which bests a round's score is offered to, and what comes of that.
import type { Run } from '../core/types/game.ts'
import { toText } from '../replay/base64.ts'
import { record } from '../replay/record.ts'
import { type Best, Bests } from './bests.ts'
import type { Session } from './session.ts'

/** How a finished round compares with what was stored before it. */
export interface Outcome {
  before: number | undefined
  /** Whether the browser took what was offered. */
  stored: boolean
  /** Whether the score was the player's own to offer. */
  counted: boolean
}

/** By the state in which the round ended. */
const outcomes = /* @__PURE__ */ new WeakMap<object, Outcome>()

function bestsOn({ player: { run }, store, players }: Session, day: string | undefined): Bests {
  return new Bests(store, run.game, run.options, day, players)
}

async function replayText(run: Run): Promise<string> {
  return toText(await record(run).bytes())
}

/** The best for the round on show: in a daily challenge, that day's. */
export function bestOf(session: Session): Best | undefined {
  return bestsOn(session, session.contest?.day).best
}

/** Offers the score of the round on show to the bests. */
export function offerScore(session: Session): Outcome {
  const { run, source, seats, online } = session.player
  const { contest } = session
  // A bot's score is nobody's best, and one made with a friend's progress is not the player's own.
  const bots = !!source || seats.every((seat) => !seat.present || seat.device === 'bot')
  const borrowed = !!(contest?.rival?.name && run.game.progress)
  const days = [...(borrowed ? [] : [undefined]), ...(contest?.day ? [contest.day] : [])]
  const counted = !!run.game.score && !bots && !online && days.length > 0
  const outcome = { before: bestOf(session)?.score, stored: true, counted }
  // Only a whole round can be raced.
  const replay = session.recorded && run.over ? (): Promise<string> => replayText(run) : undefined
  if (counted)
    for (const day of days) if (!bestsOn(session, day).offer(run.score, replay)) outcome.stored = false
  return outcome
}

/** Offers the finished round on show to the bests, once. */
export function settleScore(session: Session): Outcome {
  const { state } = session.player.run
  const outcome = outcomes.get(state) ?? offerScore(session)
  outcomes.set(state, outcome)
  return outcome
}
