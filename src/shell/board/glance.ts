import type { Row } from '../../online/index.ts'
import { ranked } from '../contest.ts'
import { button, h, setText } from '../dom.ts'
import { keepingFocus } from '../focus.ts'
import type { Context } from './context.ts'
import { type Fate, tell } from './fate.ts'
import { openBoard } from './panel.ts'
import { openProfile } from './profile.ts'
import { rowItem } from './rows.ts'

/** The most rows beside a prompt. The style hides those that a smaller room cannot hold. */
const ROWS = 8
/** How long rows are shown before they are asked for again, in milliseconds. */
const FRESH = 20_000

interface Standing {
  asked: number
  /** The top, and the player's own row if it is further down. */
  rows?: Row[]
  failed?: boolean
}

/** The few rows on the prompt and the end screen, and what becomes of the round. */
export class Glance {
  readonly #context: Context
  readonly #fate: () => Fate
  readonly #standings = new Map<string, Standing>()

  constructor(context: Context, fate: () => Fate) {
    this.#context = context
    this.#fate = fate
  }

  /** Has the rows asked for again when they are next shown. */
  expire(): void {
    for (const [key, standing] of this.#standings) this.#standings.set(key, { ...standing, asked: 0 })
  }

  fill(room: HTMLElement): void {
    const context = this.#context
    const { session, words } = context
    const { rows, failed } = this.#standing()
    const fate = this.#fate()
    const mine = rows?.find((row) => row.me)
    const title = session.contest?.day ? words.todaysBoard : words.leaderboard
    const heading = button('trophy', title, () => openBoard(context), { class: 'lead', 'data-key': 'board' })
    if (mine) heading.append(' ', h('strong', {}, words.yourRank(session.words.number(mine.rank))))
    const note = failed ? words.unreachable : rows ? words.noScores : session.words.loading
    const list = rows?.length
      ? h('ol', { class: 'rows', 'aria-label': title }, ...rows.map((row) => rowItem(context, row)))
      : h('p', { class: 'rows' }, note)
    const offersRanked = fate.is === 'unranked' && fate.why === 'ownProgress' && session.screen === 'prompt'
    const enter = (): unknown => session.enter(ranked(session.player.run.options))
    const action = offersRanked
      ? button(undefined, words.playRanked, enter, { 'data-key': 'ranked' })
      : fate.is === 'placed' &&
        mine?.name === '' &&
        button(undefined, words.addName, () => openProfile(context, () => session.redraw()), {
          'data-key': 'name',
        })
    const text = offersRanked ? '' : tell(context, fate)

    // What has not changed stays, so that a press is not lost and a screen reader hears only what is new.
    if (!room.firstChild)
      room.append(h('span'), h('span'), h('div', { class: 'fate' }, h('p', { role: 'status' }), h('span')))
    const [oldHeading, oldList, foot] = room.children
    const [status, oldAction] = foot.children
    setText(status, text)
    status.className = fate.is
    keepingFocus(session.view.shadow, () => {
      if (!oldHeading.matches('button')) oldHeading.replaceWith(heading)
      else if (!oldHeading.isEqualNode(heading)) oldHeading.replaceChildren(...heading.childNodes)
      if (!oldList.isEqualNode(list)) oldList.replaceWith(list)
      if (!action || !oldAction.isEqualNode(action))
        oldAction.replaceWith(action || h('span', { hidden: true }))
    })
  }

  /** What is known of the board of the round on show. It is asked for if that is old. */
  #standing(): Standing {
    const { server, session, changed } = this.#context
    const { player, contest, players } = session
    const { options } = player.run
    const query = { options, players, period: contest?.day ? 'day' : 'all', date: contest?.day } as const
    const key = JSON.stringify(query)
    const known = this.#standings.get(key)
    if (known && Date.now() - known.asked < FRESH) return known
    const standing: Standing = { ...known, asked: Date.now() }
    this.#standings.set(key, standing)
    Promise.all([server.top(player.game, { ...query, limit: ROWS }), server.rank(player.game, query)])
      .then(
        ([top, mine]) => {
          standing.rows = !mine || top.some((row) => row.me) ? top : [...top.slice(0, ROWS - 1), mine]
          standing.failed = false
        },
        () => {
          standing.failed = true
        },
      )
      .then(() => changed())
    return standing
  }
}
