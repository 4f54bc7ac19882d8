// A pad has no letters, so A on a text field opens some.
import { button, h } from '../dom.ts'
import { dialog } from '../view.ts'
import type { Context } from './context.ts'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'

function openLetters({ session, words }: Context, field: HTMLInputElement): void {
  const { view } = session
  const under = view.panel!
  const label = field.closest('label')!.textContent
  const typed = h('p', { class: 'typed', role: 'status', dir: 'auto' }, field.value)
  const set = (text: string): void => {
    if (field.maxLength < 0 || text.length <= field.maxLength) typed.textContent = field.value = text
  }
  const done = (): void => {
    view.open(under, false)
    field.focus()
    field.dispatchEvent(new Event('change'))
  }
  const element = dialog(
    label,
    '',
    h('h2', {}, label),
    typed,
    h(
      'div',
      { class: 'letters' },
      ...[...LETTERS].map((letter) => button(undefined, letter, () => set(field.value + letter))),
    ),
    h(
      'div',
      { class: 'row fill' },
      button(undefined, words.space, () => set(`${field.value} `)),
      button('back', words.rubOut, () => set([...field.value].slice(0, -1).join(''))),
      button(undefined, session.words.done, done),
    ),
  )
  view.open({ element, confirm: done, back: done }, true)
}

/** For a panel's `take`: opens the letters if the pad's A is pressed on a field, and says whether it was. */
export function typeByPad(context: Context, code: string): boolean {
  const field = context.session.view.shadow.activeElement
  const types =
    code === 'PadA' && field instanceof HTMLInputElement && field.type === 'text' && !field.readOnly
  if (types) openLetters(context, field)
  return types
}
