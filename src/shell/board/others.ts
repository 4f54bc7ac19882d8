// The boards of the mode on show that its rounds do not go to: of older rules, or of another number of players.
import type { Board } from '../../online/index.ts'
import { assetDigest, rulesVersion } from '../../replay/replay.ts'
import { button, h } from '../dom.ts'
import { valueLabel } from '../options.ts'
import { dialog } from '../view.ts'
import { nameOf } from '../words.ts'
import type { Context } from './context.ts'

/** The most boards that are listed: options can have very many values. */
const MOST = 100

export interface Other extends Board {
  /** Whether it is of other rules or data than the game on show. */
  old: boolean
}

export async function otherBoards({ server, session }: Context): Promise<Other[]> {
  const { run, game } = session.player
  const version = rulesVersion(run.game, run.options)
  const assets = assetDigest(run.game, run.assets)
  const sameOptions = ({ options }: Board): boolean =>
    Object.entries(run.options).every(([name, value]) => options[name] === value)
  return (await server.boards(game))
    .filter((board) => board.period === 'all' && board.options.mode === run.options.mode)
    .map((board) => ({ ...board, old: board.version !== version || board.assets !== assets }))
    .filter((board) => board.old || (sameOptions(board) && board.players !== session.players))
    .sort((a, b) => +sameOptions(b) - +sameOptions(a) || b.version - a.version || a.players - b.players)
    .slice(0, MOST)
}

/** What sets a board apart from the others of its mode. */
export function describe(
  { session, words }: Context,
  { old, version = 0, players, options }: Pick<Other, 'players' | 'options'> & Partial<Other>,
): string[] {
  const settings = Object.entries(options)
    .filter(([name]) => name !== 'mode')
    .map(([name, value]) => `${nameOf(session.words, name)}: ${valueLabel(session.words, value)}`)
  const seats = session.player.run.game.players?.[1] ?? 1
  return [
    ...(old ? [words.olderRules(session.words.number(version))] : []),
    ...settings,
    ...(seats > 1 || players > 1 ? [words.playerCount(players)] : []),
  ]
}

/** Lets the player choose one of `boards`, or none for the current one. */
export function chooseBoard(context: Context, boards: Other[], choose: (board?: Other) => void): void {
  const { session, words } = context
  const current = (): void => choose()
  const item = (board: Other): HTMLElement =>
    h(
      'li',
      {},
      button(undefined, describe(context, board).join(' · '), () => choose(board)),
    )
  const element = dialog(
    words.otherBoards,
    'others',
    h('h2', {}, words.otherBoards),
    h('ul', { class: 'slots' }, ...boards.map(item)),
    button(undefined, words.currentBoard, current, { class: 'primary' }),
  )
  session.interrupt({ element, confirm: current, back: current })
}
