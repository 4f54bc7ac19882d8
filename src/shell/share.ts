import { NAME_LENGTH } from '../online/name.ts'
import { record } from '../replay/record.ts'
import { copyField, toClipboard } from './clipboard.ts'
import { button, h } from './dom.ts'
import { writeChallenge } from './link.ts'
import type { Session } from './session.ts'
import { prefer, preference } from './store.ts'
import { dialog } from './view.ts'

/** The length of a link past which some chat apps cut it, in characters. */
const LONG_LINK = 2000

/** How long a challenge waits for a short link before it offers the long one, in milliseconds. */
const PATIENCE = 800

/** Whether the page that a link opens may be another than this one, and so may keep the challenge from the game. */
export function embedded({ settings }: Session): boolean {
  return parent !== window || settings.address !== undefined
}

/** The address that links lead to, with no fragment. */
export function publicPage({ settings }: Session): string {
  return new URL(settings.address ?? '', location.href).href.split('#')[0]
}

/** Copies a challenge link for the round on show, and opens a panel in which to sign it. */
export async function share(session: Session): Promise<void> {
  const { player, store, view, words } = session
  const page = publicPage(session)
  const recording = record(player.run).bytes()
  const stayed = view.mark()
  let held: string | undefined
  const shortened =
    session.online &&
    recording.then(session.online.shorten).then(
      (id) => {
        held = id
      },
      () => {},
    )
  const waited =
    shortened && Promise.race([shortened, new Promise((resolve) => setTimeout(resolve, PATIENCE))])
  const signed = async (): Promise<string> => {
    const [bytes] = await Promise.all([recording, waited])
    return page + writeChallenge(player.game.id, { name: preference(store, 'name') ?? '', bytes, held })
  }
  const firstCopy = toClipboard(signed())
  /** The link on the clipboard or on its way there, unless the player has sent it another way. */
  let taken: string | undefined

  const advice = h('p', { class: 'advice', role: 'status' })
  const link: HTMLInputElement = h('input', {
    type: 'text',
    readonly: true,
    value: await signed(),
    focus: () => link.select(),
  })
  const name: HTMLInputElement = h('input', {
    type: 'text',
    autocomplete: 'nickname',
    maxlength: NAME_LENGTH,
    placeholder: words.aFriend,
    value: preference(store, 'name'),
    input: async () => {
      prefer(store, 'name', name.value)
      link.value = await signed()
      advice.textContent = words.copyAgain
    },
  })

  const outcome = (): string =>
    [
      taken ? words.copied : words.copyByHand,
      embedded(session) ? words.friendPastes : words.whoeverOpens,
      link.value.length > LONG_LINK ? words.longLink : '',
    ].join(' ')
  let latest = firstCopy
  const copy = async (attempt = toClipboard(signed())): Promise<void> => {
    taken = link.value
    latest = attempt
    const copied = await attempt
    if (attempt !== latest) return
    if (!copied) taken = copyField(link) ? link.value : undefined
    // The name can change while the clipboard is busy.
    advice.textContent = taken && taken !== link.value ? words.copyAgain : outcome()
  }
  const send = async (): Promise<void> => {
    try {
      await navigator.share({ title: session.title, url: link.value })
      taken = undefined
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await copy()
    }
  }
  const done = async (): Promise<void> => {
    if (taken && taken !== link.value) {
      await copy()
      // The clipboard holds the link with the old name, so the panel stays to say so.
      if (!taken) return
      view.notify(words.copiedWithName)
    }
    if (view.panel?.element === element) session.redraw()
  }

  const element = dialog(
    words.challengeFriend,
    '',
    h('h2', {}, words.challengeFriend),
    h(
      'div',
      { class: 'split' },
      h('label', { class: 'field' }, words.yourName, name),
      h('label', { class: 'field' }, words.link, link),
    ),
    advice,
    h(
      'div',
      { class: 'row fill' },
      button('link', words.copyLink, () => copy(), { class: 'primary' }),
      navigator.canShare?.({ url: link.value }) && button(undefined, words.share, send),
      button(undefined, words.done, done),
    ),
  )
  // A player who has moved on while the link was made is left alone.
  if (!stayed()) return
  session.interrupt({ element, confirm: () => copy(), back: done })
  await copy(firstCopy)
  await shortened
  const short = await signed()
  if (short === link.value) return
  link.value = short
  advice.textContent = words.copyAgain
}
