import type { Row } from '../../online/index.ts'
import { h } from '../dom.ts'
import { scoreText } from '../ghost.ts'
import type { Context } from './context.ts'

export function nameIn({ words }: Context, row: Row): string {
  return row.name || words.guest
}

/** A line of a board: the rank, the name and the score, and then any buttons. */
export function rowItem(context: Context, row: Row, ...buttons: HTMLElement[]): HTMLElement {
  const { player, words } = context.session
  const name = nameIn(context, row)
  return h(
    'li',
    { class: row.me && 'me', 'aria-current': row.me && 'true' },
    h('span', { class: 'rank' }, words.number(row.rank)),
    ' ',
    h(
      'span',
      { class: 'who' },
      h('bdi', { title: name, class: !row.name && 'guest' }, name),
      ' ',
      row.me && h('small', {}, context.words.you),
    ),
    ' ',
    h('b', {}, scoreText(player.run.game, words, row.score)),
    ...buttons,
  )
}
