import type { Period, Row } from '../../online/index.ts'
import { race } from '../challenge.ts'
import { ranked } from '../contest.ts'
import { button, dress, h, naming, QUIET } from '../dom.ts'
import { keepingFocus } from '../focus.ts'
import { scoreText } from '../ghost.ts'
import { explaining } from '../message.ts'
import { choices } from '../options.ts'
import { dialog } from '../view.ts'
import { watch } from '../viewer.ts'
import type { Context } from './context.ts'
import { chooseBoard, describe, type Other, otherBoards } from './others.ts'
import { openProfile } from './profile.ts'
import { nameIn, rowItem } from './rows.ts'
import { fetched } from './trouble.ts'

/** How many rows are asked for. */
const ROWS = { top: 50, around: 21 }

/** Which rows the panel shows. */
interface Choice {
  period: Period
  part: keyof typeof ROWS
  other?: Other
}

/** Watch and Race for a row. Both lead back by `reopen`, which is told which button to give the focus to. */
function rowButtons(context: Context, row: Row, reopen: (key: string) => void): HTMLElement[] {
  const { server, session, words } = context
  const { player, view } = session
  const name = nameIn(context, row)
  const action = (
    icon: 'film' | 'flag',
    label: string,
    failure: string,
    use: (bytes: Uint8Array<ArrayBuffer>, back: () => void) => Promise<void>,
  ): HTMLElement => {
    const key = `${icon} ${row.replay}`
    const back = (): void => reopen(key)
    const act = async (): Promise<void> => {
      const stayed = view.mark()
      element.ariaBusy = 'true'
      const bytes = fetched(context, server.replay(row))
      await Promise.allSettled([bytes])
      // A player who has moved on in the meantime is left alone.
      if (stayed()) await explaining(session, failure, async () => use(await bytes, back), back)
      element.ariaBusy = null
    }
    const element = button(undefined, '', () => element.ariaBusy || act(), { 'data-key': key })
    return dress(element, icon, label)
  }
  const show = async (bytes: Uint8Array<ArrayBuffer>, back: () => void): Promise<void> => {
    const { run } = player
    await watch(session, Promise.resolve(bytes))
    if (!session.viewer) return
    const score = scoreText(player.run.game, session.words, row.score)
    const caption = h('p', { class: 'whose' }, ...naming(name, (name) => words.roundOf(name, score)))
    session.viewer.element.prepend(caption)
    view.say(caption.textContent)
    const stop = player.on('frame', () => {
      if (session.viewer || session.screen === 'loading') return
      stop()
      if (player.run.options.mode === run.options.mode) back()
    })
  }
  return [
    action('film', words.watchRow(name), session.words.cannotPlay, show),
    action('flag', words.raceRow(name), words.cannotRace, (bytes) =>
      race(session, bytes, row.me && !session.midRound ? undefined : name, { picked: true }),
    ),
  ]
}

/** Opens the whole board of the mode on show. */
export function openBoard(context: Context, first?: Choice, focus?: string): void {
  const { server, session, words } = context
  const { player, view, contest } = session
  const { options, game } = player.run
  const choice: Choice = first ?? { period: contest?.day ? 'day' : 'all', part: 'top' }
  const { other } = choice
  const board = other ?? { options, players: session.players }
  const reopen = (key?: string): void => openBoard(context, choice, key)
  const done = (): void => session.redraw()
  const tabs = h('div', { class: 'tabs' })
  const list = h('div', { class: 'list' })
  let asked = 0

  const note = (text: string, retry?: HTMLElement): HTMLElement =>
    h('div', { class: 'note' }, h('p', { role: 'status' }, text), retry)
  const table = (rows: Row[]): HTMLElement => {
    if (!rows.length) return note(choice.part === 'top' ? words.noScores : words.notOnBoard)
    // A row with no buttons takes the focus itself, so that keys and a pad can scroll to it.
    const item = (row: Row): HTMLElement =>
      other?.old
        ? Object.assign(rowItem(context, row), { tabIndex: 0 })
        : rowItem(context, row, ...rowButtons(context, row, reopen))
    return h('ol', { class: 'rows', 'aria-label': words.leaderboard }, ...rows.map(item))
  }
  const load = async (): Promise<void> => {
    const turn = ++asked
    const { period, part } = choice
    const { players, options } = board
    const rules = other && { game: other.game, version: other.version, assets: other.assets }
    if (list.contains(view.shadow.activeElement)) element.focus()
    list.replaceChildren(note(session.words.loading))
    const content = await server[part](player.game, {
      options,
      players,
      ...rules,
      period,
      limit: ROWS[part],
    }).then(table, () => note(words.unreachable, button('restart', words.tryAgain, load)))
    if (turn !== asked) return
    list.replaceChildren(content)
    const mine = part === 'around' && list.querySelector<HTMLElement>('.me')
    list.scrollTop = mine ? mine.offsetTop - (list.clientHeight - mine.offsetHeight) / 2 : 0
    if (focus) list.querySelector<HTMLElement>(`[data-key="${CSS.escape(focus)}"]`)?.focus()
    focus = undefined
  }
  const choose = (change: Partial<Choice>): void => {
    Object.assign(choice, change)
    const periods = { all: words.allTime, week: words.thisWeek, day: words.daily }
    const parts = { top: words.top, around: words.aroundMe }
    keepingFocus(view.shadow, () =>
      tabs.replaceChildren(
        other?.old
          ? h('p', { class: 'soft' }, words.readOnly)
          : choices<Period>(
              words.period,
              ['all', 'week', 'day'],
              choice.period,
              (period) => choose({ period }),
              (period) => periods[period],
            ),
        choices<Choice['part']>(
          words.rows,
          ['top', 'around'],
          choice.part,
          (part) => choose({ part }),
          (part) => parts[part],
        ),
      ),
    )
    load()
  }

  const tools = h(
    'div',
    { class: 'links' },
    button(undefined, words.profile, () => openProfile(context, reopen), QUIET),
  )
  otherBoards(context).then(
    (boards) => {
      const open = (other?: Other): void => openBoard(context, { period: 'all', part: 'top', other })
      if (boards.length)
        tools.append(button(undefined, words.otherBoards, () => chooseBoard(context, boards, open), QUIET))
    },
    () => {},
  )
  const offersRanked = !!game.progress && !contest && !session.midRound
  const about = [session.nameFor(options), ...describe(context, board)]
  const element = dialog(
    words.leaderboard,
    'whole',
    h(
      'div',
      { class: 'head' },
      h('h2', {}, words.leaderboard),
      h('p', { class: 'soft' }, about.join(' · ')),
      tabs,
    ),
    list,
    h(
      'div',
      { class: 'foot' },
      tools,
      h(
        'div',
        { class: 'row fill' },
        offersRanked && button('trophy', words.playRanked, () => session.enter(ranked(options))),
        button(undefined, session.words.done, done, { class: 'primary' }),
      ),
    ),
  )
  choose({})
  session.interrupt({ element, confirm: done, back: done })
}
