// The shell's leaderboards. Only `../join.ts` imports this folder, on demand.
import { connect } from '../../online/index.ts'
import { button, dress, h, setText } from '../dom.ts'
import type { Session } from '../session.ts'
import { replaceWords } from '../words.ts'
import type { Context } from './context.ts'
import { Glance } from './glance.ts'
import { openBoard } from './panel.ts'
import { Rounds } from './rounds.ts'
import { STYLE } from './style.ts'
import { fetched } from './trouble.ts'
import { english } from './words.ts'

/** How often a prompt that has no attempt asks again, in milliseconds. */
const RETRY = 15_000

/** Adds to the bar a mark for a round that lacks an attempt and, in a game's own menus, a way to the board. */
function addToBar(context: Context, rounds: Rounds): void {
  const { session, words } = context
  const { player, view } = session
  const mark = h('span', { class: 'soft' })
  const open = button(undefined, '', () => openBoard(context), { hidden: true })
  view.status.append(mark)
  view.status.after(dress(open, 'trophy', words.leaderboard))
  player.on('frame', () => {
    const inPlay = session.ranks && session.screen === 'play'
    const fate = inPlay && player.run.tick > 0 && rounds.fate
    const text = fate && fate.is === 'unranked' && fate.why === 'noAttempt' ? words.unranked : ''
    const hidden = !inPlay || session.playing(player.run)
    setText(mark, text)
    if (open.hidden !== hidden) open.hidden = hidden
  })
}

/** Connects a shell to its server. `isFixed` tells a seed that the page has chosen. */
export function openBoards(session: Session, isFixed: (seed: number) => boolean, signal: AbortSignal): void {
  const { player, view, settings } = session
  const words = replaceWords('shell words.board', { ...english }, session.words.board)
  const server = connect(settings.server!)
  const changed: Context['changed'] = (what) => {
    if (session.ended) return
    if (what) glance.expire()
    if (what === 'player') rounds.forget()
    const room = view.panel?.element.querySelector<HTMLElement>('.board')
    if (room && session.ranks && session.screen !== 'loading') glance.fill(room)
  }
  const context: Context = { session, server, words, changed }
  const rounds = new Rounds(context, isFixed)
  const glance = new Glance(context, () => rounds.fate)
  view.addStyle(STYLE)
  session.online = {
    server,
    get dealing() {
      return rounds.dealing
    },
    seedFor: (options, ownProgress) => rounds.seedFor(options, ownProgress),
    fill: (room) => glance.fill(room),
    open: () => openBoard(context),
    shorten: (bytes) => server.link(bytes),
    expand: (id) =>
      fetched(
        context,
        server.openLink(id).then(({ bytes }) => bytes),
      ),
  }
  addToBar(context, rounds)

  const catchUp = (): void => {
    rounds.prepare()
    changed('scores')
  }
  let asked = view.time
  player.on('frame', (time) => {
    if (time - asked < RETRY) return
    asked = time
    const fate = session.ranks && session.screen === 'prompt' && rounds.fate
    if (fate && fate.is === 'unranked' && fate.why === 'offline') catchUp()
  })
  player.on('seats', () => queueMicrotask(changed))
  addEventListener('online', catchUp, { signal })
  document.addEventListener('visibilitychange', () => document.hidden || catchUp(), { signal })
  signal.addEventListener('abort', () => server.close())
  changed()
}
