import { matchRules } from '../replay/match.ts'
import { verify } from '../replay/verify.ts'
import { type Contest, daily } from './contest.ts'
import { button, h, naming, QUIET } from './dom.ts'
import { openOwn } from './elsewhere.ts'
import { sameProgress } from './fairness.ts'
import { scoreText } from './ghost.ts'
import { isChallenge, isLinkTo, isReplayLink, readChallenge, setFragment, writeChallenge } from './link.ts'
import { explaining } from './message.ts'
import type { Session } from './session.ts'
import { embedded } from './share.ts'
import { dialog } from './view.ts'
import { watch } from './viewer.ts'
import { Refusal } from './words.ts'

/** Every shell in the page, so that each link is taken up by exactly one. */
const sessions = new Set<Session>()

/** Whether the page's address holds a challenge or a replay, and this shell is the one to open it. */
function hasLink(session: Session): boolean {
  const { hash } = location
  const all = [...sessions]
  const taker = all.find(({ player }) => isLinkTo(player.game.id, hash)) ?? all[0]
  return taker === session && (isChallenge(hash) || isReplayLink(hash))
}

/** Takes this shell's link out of the address, so that a reload does not bring it back. */
export function forgetLink(session: Session): void {
  if (hasLink(session)) setFragment('')
}

/** Goes back to the screen that a challenge interrupted. */
function decline(session: Session): void {
  forgetLink(session)
  session.redraw()
}

/** Lets the player choose between the round in hand and a challenge. */
function ask(session: Session, contest: Contest, challenger: string, score: string): void {
  const { words } = session
  const keep = (): void => decline(session)
  const element = dialog(
    words.leaveRound,
    '',
    h('h2', {}, ...naming(challenger, contest.rival?.picked ? words.raceAgainst : words.challenges)),
    h('p', { class: 'soft' }, words.acceptingEnds(score)),
    h(
      'div',
      { class: 'row fill' },
      button(undefined, words.keepRound, keep, { class: 'primary' }),
      button('flag', words.accept, () => session.enter(contest)),
    ),
  )
  session.interrupt({ element, confirm: keep, back: keep })
}

/** Verifies a replay, and goes to the prompt of a round against it. Without a name it is the player's own. */
export async function race(
  session: Session,
  bytes: Uint8Array<ArrayBuffer>,
  name?: string,
  { signal, picked }: { signal?: AbortSignal; picked?: boolean } = {},
): Promise<void> {
  const { game } = session.player
  const stayed = session.view.mark()
  const unfinished = new Refusal((words) => words.unfinished)
  const opened = await openOwn(session, bytes, (id) => writeChallenge(id, { name: name ?? '', bytes }))
  const mode = matchRules(game, opened)
  // Checked first, because verifying a mode with no end could take as long as its sender likes.
  if (!mode.over) throw unfinished
  const { score, over, seed, options, replay } = await verify(game, bytes, { signal })
  if (!over) throw unfinished
  // A player who has moved on in the meantime is left alone.
  if (session.ended || !stayed()) return
  // A race from today's start is the daily challenge too, and counts for its best.
  const today = daily(options)
  const { progress = {} } = replay
  const day = seed === today.seed && sameProgress(mode, progress, today.progress) ? today.day : undefined
  const contest = { seed, options, progress, day, rival: { name, picked, score, replay } }
  if (name && session.midRound) ask(session, contest, name, scoreText(mode, session.words, score))
  else await session.enter(contest)
}

/** The replay of a short link. */
async function expand(session: Session, id: string): Promise<Uint8Array<ArrayBuffer>> {
  await session.joined
  if (!session.online) throw new Refusal((words) => words.linkNeedsServer)
  return session.online.expand(id)
}

/** Checks the challenge in a link's fragment, and offers it. */
function takeUp(session: Session, fragment: string): Promise<void> {
  const { words } = session
  const heading = words.checking
  const checking = new AbortController()
  const back = (): void => {
    checking.abort()
    decline(session)
  }
  const element = dialog(heading, '', h('p', {}, heading), button(undefined, words.cancel, back))
  session.interrupt({ element, confirm: () => {}, back })
  const check = async (): Promise<void> => {
    const { bytes, name, held } = readChallenge(fragment)
    const { signal } = checking
    try {
      const replay = held ? await expand(session, held) : bytes
      signal.throwIfAborted()
      await race(session, replay, name || words.aFriend, { signal })
    } catch (error) {
      if (!signal.aborted) throw error
    }
  }
  return explaining(session, words.cannotOpenChallenge, check, back)
}

/** Takes up a challenge or a replay in the page's address, now and whenever that changes. */
export function followLinks(session: Session, signal: AbortSignal): void {
  const check = async (): Promise<void> => {
    await session.player.ready
    if (!hasLink(session)) return
    const { hash } = location
    session.view.host.scrollIntoView({ block: 'nearest' })
    if (isChallenge(hash)) return takeUp(session, hash)
    forgetLink(session)
    const bytes = Promise.resolve(hash).then((fragment) => readChallenge(fragment).bytes)
    return watch(session, bytes)
  }
  sessions.add(session)
  signal.addEventListener('abort', () => sessions.delete(session))
  addEventListener('hashchange', check, { signal })
  check()
}

/** A button that asks for a challenge link, where the page around the game does not pass its address on. */
export function pasteButton(session: Session): HTMLElement | false {
  const { words } = session
  const show = (): void => {
    const field = h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false' })
    const advice = h('p', { class: 'advice', role: 'status' }, words.pasteLink)
    const back = (): void => session.redraw()
    const confirm = (): void => {
      const fragment = field.value.split(/(?=#)/).find(isChallenge)
      if (fragment) takeUp(session, fragment)
      else advice.textContent = words.notALink
    }
    const element = dialog(
      words.openAChallenge,
      '',
      h('h2', {}, words.openAChallenge),
      h('label', { class: 'field' }, words.link, field),
      advice,
      h(
        'div',
        { class: 'row fill' },
        button('link', words.open, confirm, { class: 'primary' }),
        button(undefined, words.cancel, back),
      ),
    )
    session.interrupt({ element, confirm, back })
    field.focus()
  }
  return embedded(session) && session.scored && button('link', words.openChallenge, show, QUIET)
}
