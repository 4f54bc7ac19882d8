import { roomCode } from '../../online/room-protocol.ts'
import { button, h, QUIET } from '../dom.ts'
import { prefer } from '../store.ts'
import { dialog } from '../view.ts'
import type { Context } from './context.ts'
import { nameField } from './controls.ts'
import { enter, type Wish } from './enter.ts'
import { typeByPad } from './letters.ts'
import { readRoomLink } from './link.ts'

/** Offers the ways into a room. After a refusal it comes back with the `fault`, and with the code that was `typed`. */
export function chooseRoom(context: Context, fault?: string, typed = ''): void {
  const { session, words } = context
  const { player, view } = session
  const back = (): void => session.redraw()
  const name = nameField(context)
  const code = h('input', {
    type: 'text',
    class: 'room-code',
    autocomplete: 'off',
    autocapitalize: 'characters',
    enterkeyhint: 'go',
    spellcheck: 'false',
    value: typed,
  })
  const advice = h(
    'p',
    { class: fault ? 'advice warning' : 'advice', role: 'status' },
    fault ?? words.nameIsShown,
  )
  const go = (wish: Wish): void => {
    prefer(session.store, 'name', name.value.trim())
    enter(context, wish, (why) => chooseRoom(context, why, code.value))
  }
  const join = (): void => {
    const [, fragment] = code.value.trim().split(/(?=#)/)
    const wish = fragment
      ? readRoomLink(player.game, fragment)
      : { room: roomCode(code.value), existing: true }
    if (wish?.room) go(wish)
    else {
      advice.textContent = words.needsCode
      code.focus()
    }
  }
  const make = button(undefined, words.makeRoom, () => go({}), { class: 'primary' })
  const about = session.nameFor(player.run.options)
  const element = dialog(
    session.words.playOnline,
    'wide lobby',
    h(
      'div',
      { class: 'part' },
      h('div', {}, h('p', { class: 'soft' }, about), h('h2', {}, session.words.playOnline)),
      h('label', { class: 'field' }, session.words.yourName, name),
      advice,
    ),
    h(
      'div',
      { class: 'part' },
      make,
      button('globe', words.quickMatch, () => go({ quick: true })),
      h(
        'div',
        { class: 'row tight coded' },
        h('label', { class: 'field' }, words.roomCode, code),
        button(undefined, words.join, join),
      ),
      h('div', { class: 'row tools' }, button('back', session.words.back, back, QUIET)),
    ),
  )
  const confirm = (): void => {
    const focused = view.shadow.activeElement
    if (focused === name) make.focus()
    else if (focused === code || code.value) join()
    else go({})
  }
  session.interrupt({ element, confirm, back, take: (pressed) => typeByPad(context, pressed) })
  if (fault) view.say(fault)
  // Enter on the main button would make a room in place of trying the code again.
  if (fault && typed) code.focus()
}
