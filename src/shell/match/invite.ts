import { copyField, toClipboard } from '../clipboard.ts'
import { button, h } from '../dom.ts'
import { publicPage } from '../share.ts'
import type { Stay } from './context.ts'
import { writeRoomLink } from './link.ts'

/** Buttons that copy and share the room's link. Where the clipboard is closed, the link itself shows. */
export function invitation({ match, session }: Stay): HTMLElement {
  const { player, view, words } = session
  const url = publicPage(session) + writeRoomLink(player.game, match)
  const field = h('input', {
    type: 'text',
    readonly: true,
    hidden: true,
    value: url,
    'aria-label': words.link,
  })
  const copy = async (): Promise<void> => {
    field.hidden = await toClipboard(Promise.resolve(url))
    view.notify(field.hidden || copyField(field) ? words.copied : words.copyByHand)
  }
  const send = (): Promise<unknown> =>
    navigator
      .share({ title: session.title, url })
      .catch(({ name }) => (name === 'AbortError' ? undefined : copy()))
  return h(
    'div',
    { class: 'row fill' },
    button('link', words.copyLink, copy, { 'data-key': 'copy' }),
    navigator.canShare?.({ url }) && button(undefined, words.share, send),
    field,
  )
}
