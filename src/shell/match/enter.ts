import type { OnlineError } from '../../online/error.ts'
import type { JoinSettings } from '../../online/match/types.ts'
import { button, h } from '../dom.ts'
import { question } from '../message.ts'
import { withChoices } from '../options.ts'
import { prefer, preference } from '../store.ts'
import { dialog } from '../view.ts'
import type { Context } from './context.ts'
import { trouble } from './trouble.ts'
import { RoomVisit } from './visit.ts'

/** Which room to enter, and in which mode if not the one on show. With no `room` and no `quick`, a new one. */
export interface Wish extends Pick<JoinSettings, 'room' | 'existing' | 'quick'> {
  mode?: string
}

/** Says why the player is not in a room. Dismissing it calls `close`. */
export function refuse(
  { session, words }: Context,
  heading: string,
  why: string,
  close: () => void,
  again?: () => void,
): void {
  const answers: Parameters<typeof question>[3] = [[session.words.ok, close]]
  if (again) answers.push([words.tryAgain, again])
  question(session, heading, [why], answers)
  session.view.say(`${heading}. ${why}`)
}

/** Enters a room. If that is refused it calls `failed` with the reason, and if the player gives up, with none. */
export async function enter(
  context: Context,
  { mode, ...wish }: Wish,
  failed: (why?: string) => void,
): Promise<void> {
  const { server, session, words } = context
  const { player, store } = session
  const joining = new AbortController()
  const { signal } = joining
  // Of two rooms, the one that was asked for last is wanted, whichever answers first.
  context.joining?.abort()
  context.joining = joining
  if (mode !== undefined && mode !== player.run?.options.mode)
    await session.round('menu', withChoices(store, player.game, { mode }))
  if (signal.aborted || session.ended || player.error !== undefined) return
  const back = (): void => {
    joining.abort()
    failed()
  }
  const element = dialog(
    words.connecting,
    '',
    h('p', {}, words.connecting),
    button(undefined, session.words.cancel, back),
  )
  session.interrupt({ element, confirm: () => {}, back })
  const thrownOut = (error: OnlineError): void => {
    const why = error.code === 'missing' ? words.roomGone : trouble(context, error)
    refuse(context, words.outOfRoom, why, () => session.redraw())
  }
  // A player who is taken elsewhere in the meantime, as by another link, is left there.
  const stops = [
    player.on('start', () => session.online?.dealing || joining.abort()),
    player.on('destroy', () => joining.abort()),
  ]
  const { options, assets } = player.run
  const name = preference(store, 'name')
  const bot = player.lobby.standIn
  const match = await server
    .join(player.game, { ...wish, options, assets, name, bot, signal, ready: false })
    .catch((error) => {
      if (signal.aborted) return
      // The lobby has a field for a better one.
      if (error.code === 'name') prefer(store, 'name', '')
      failed(trouble(context, error))
    })
  for (const stop of stops) stop()
  if (match && (signal.aborted || session.visit)) match.leave()
  else if (match) new RoomVisit(context, match, !!wish.quick, thrownOut)
}
