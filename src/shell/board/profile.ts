// The player's own dealings with the server: their name, their other devices, and leaving.
import { NAME_LENGTH } from '../../online/name.ts'
import { button, h, QUIET } from '../dom.ts'
import { question } from '../message.ts'
import { prefer, preference } from '../store.ts'
import { dialog } from '../view.ts'
import type { Context } from './context.ts'
import { trouble } from './trouble.ts'

/** Shows this device's code, and takes another's. */
async function openDevices(
  context: Context,
  back: (note?: string) => void,
  note = '',
  typed = '',
): Promise<void> {
  const { server, session, words, changed } = context
  const cancel = (): void => back()
  const own: HTMLInputElement = h('input', {
    type: 'text',
    class: 'code',
    readonly: true,
    value: await server.code(),
    focus: () => own.select(),
  })
  const field = h('input', {
    type: 'text',
    class: 'code',
    autocomplete: 'off',
    spellcheck: 'false',
    value: typed,
  })
  const again = (fault?: string): unknown => openDevices(context, back, fault, field.value)
  const adopt = async (): Promise<void> => {
    const stayed = session.view.mark()
    try {
      await server.adopt(field.value)
      changed('player')
      if (stayed()) back(words.moved)
      else session.view.notify(words.moved)
    } catch (error) {
      if (stayed()) again(trouble(context, error))
    }
  }
  const use = (): void => {
    if (!field.value.trim()) return void field.focus()

    question(
      session,
      words.replacePlayer,
      [words.leavesScores],
      [
        [session.words.cancel, () => again()],
        [words.useCode, adopt],
      ],
    )
  }
  const element = dialog(
    words.moveDevice,
    'devices',
    h('h2', {}, words.moveDevice),
    h('label', { class: 'field' }, words.yourCode, own),
    h('p', { class: note ? 'advice warning' : 'advice' }, note || words.codeIsSecret),
    h('label', { class: 'field' }, words.otherCode, field),
    h(
      'div',
      { class: 'row fill' },
      button(undefined, words.useCode, use, { class: 'primary' }),
      button(undefined, session.words.back, cancel),
    ),
  )
  session.interrupt({ element, confirm: use, back: cancel })
  if (note) session.view.say(note)
}

function askToDelete(context: Context, back: (note?: string) => void): void {
  const { server, session, words, changed } = context
  const forget = async (): Promise<void> => {
    const stayed = session.view.mark()
    const note = await server.forget().then(
      () => {
        prefer(session.store, 'name', '')
        changed('player')
        return words.deleted
      },
      (error) => trouble(context, error),
    )
    if (stayed()) back(note)
    else session.view.notify(note)
  }
  question(
    session,
    words.deleteData,
    [words.deletesAll, session.words.forGood],
    [
      [session.words.cancel, () => back()],
      [session.words.delete, forget],
    ],
  )
}

/** Opens the panel in which a player names themselves. Nothing is published until they save it. */
export function openProfile(context: Context, close: () => void, note?: string): void {
  const { server, session, words, changed } = context
  const { store, view } = session
  const back = (): void => close()
  const reopen = (note?: string): void => openProfile(context, close, note)
  const advice = h('p', { class: 'advice', role: 'status' }, note ?? words.nameIsPublic)
  const field = h('input', {
    type: 'text',
    dir: 'auto',
    autocomplete: 'nickname',
    maxlength: NAME_LENGTH,
    placeholder: words.guest,
    value: preference(store, 'name'),
  })
  // The attribute gives way to whatever has been typed.
  server.me().then(
    ({ name }) => name && field.setAttribute('value', name),
    () => {},
  )
  const save = async (): Promise<void> => {
    const typed = field.value
    // From here on the attribute gives way to it, though it was only offered.
    field.value = typed
    try {
      const { name } = await server.rename(typed.trim())
      if (name) prefer(store, 'name', name)
      changed('scores')
      // What has been typed in the meantime is yet to be saved.
      if (element.isConnected && field.value === typed) close()
      view.notify(words.nameSaved)
    } catch (error) {
      advice.textContent = trouble(context, error)
      advice.classList.add('warning')
      if (!element.isConnected) view.notify(advice.textContent)
    }
  }
  const element = dialog(
    words.profile,
    '',
    h('h2', {}, words.profile),
    h('label', { class: 'field' }, words.publicName, field),
    advice,
    h(
      'div',
      { class: 'row fill' },
      button(undefined, session.words.save, save, { class: 'primary' }),
      button(undefined, session.words.back, back),
    ),
    h(
      'div',
      { class: 'row tools' },
      button('link', words.moveDevice, () => openDevices(context, reopen), QUIET),
      button('bin', words.deleteData, () => askToDelete(context, reopen), QUIET),
    ),
  )
  session.interrupt({ element, confirm: save, back })
  if (note) view.say(note)
  else if (session.player.device !== 'pad' && session.player.device !== 'touch') field.focus()
}
