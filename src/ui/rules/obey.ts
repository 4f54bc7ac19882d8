import { enterPage, focusOn, moveFocus } from '../model/focus.ts'
import { layOut, scrollTo } from '../model/layout.ts'
import { answerLine } from '../model/script.ts'
import { type AnyWidget, isSpeaking, isUsable, widgetsOf } from '../model/tree.ts'
import type { FieldItem, Menu, Order, ParagraphItem } from '../model/types.ts'
import { accepted, stepped } from '../model/values.ts'
import { targetOf } from './commands.ts'

/** What a pad can write in a field. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. '

function set(item: AnyWidget, wish: unknown): string | undefined {
  const value = accepted(item, wish)
  if (value === undefined || value === item.value) return undefined
  item.value = value
  return item.id
}

/** A field's text after a direction: up and down turn its last letter, right adds one and left takes one away. */
function spelt({ value }: FieldItem, way: Order['do']): string {
  const letters = [...value]
  const last = letters.pop()
  if (way === 'left') return letters.join('')
  if (way === 'right' || !last) return value + (last && last !== ' ' ? 'a' : 'A')
  return letters.join('') + LETTERS.at((LETTERS.indexOf(last) + (way === 'down' ? 1 : -1)) % LETTERS.length)
}

function goBack(menu: Menu): string | undefined {
  if (menu.spelling) menu.spelling = false
  else if (menu.path.length) enterPage(menu, menu.path.pop())
  else if (menu.cancel) {
    menu.open = false
    return 'Back'
  }
  return undefined
}

function choose(menu: Menu, item: AnyWidget): string | undefined {
  switch (item.kind) {
    case 'back':
      return goBack(menu)
    case 'page':
      menu.path.push(item.id)
      enterPage(menu)
      return undefined
    case 'button':
    case 'card':
      if (menu.script) answerLine(menu, menu.focus - 1)
      else menu.open = menu.stay || item.stay
      return item.id
    default:
      return item.kind === 'slider' ? undefined : set(item, stepped(item, 1))
  }
}

function steer(menu: Menu, item: AnyWidget | undefined, verb: Order['do']): string | undefined {
  if (menu.spelling && item?.kind === 'field') return set(item, spelt(item, verb))
  const across = verb === 'left' || verb === 'right'
  const way = verb === 'right' || verb === 'down' ? 1 : -1
  if (across && (item?.kind === 'slider' || item?.kind === 'choice')) return set(item, stepped(item, way))
  const { focus } = menu
  moveFocus(menu, across, way)
  return across && item && menu.focus === focus ? set(item, stepped(item, way)) : undefined
}

/** Carries an order out, and returns the menu's answer if that gives one. */
export function obey(menu: Menu, order: Order): string | undefined {
  const widgets = widgetsOf(menu)
  const aimed = ['choose', 'focus', 'set'].includes(order.do)
  const index = aimed ? targetOf(widgets, order) : menu.focus
  const item = widgets[index] && isUsable(widgets[index]) ? widgets[index] : undefined
  // Text may arrive just after the key that left its field, and must not bring the focus back.
  const typed = order.do === 'set' && item?.kind === 'field'
  if (aimed && index >= 0 && !typed && (item || order.do === 'focus')) focusOn(menu, index)
  switch (order.do) {
    case 'focus':
      return undefined
    case 'back':
      return goBack(menu)
    case 'set':
      return item && set(item, order.value)
    case 'choose':
      return item && choose(menu, item)
    case 'confirm':
      if (isSpeaking(menu)) {
        const speech = widgets[0] as ParagraphItem
        Object.assign(speech, { typing: speech.label, typed: speech.label.length })
      } else if (item?.kind === 'field') menu.spelling = !menu.spelling
      else if (item) return choose(menu, item)
      return undefined
    case 'scroll': {
      const scroller = layOut(menu).scrollers[order.nth ?? 0]
      if (scroller && typeof order.value === 'number') scrollTo(scroller, scroller.owner.scroll + order.value)
      return undefined
    }
    default:
      return isSpeaking(menu) ? undefined : steer(menu, item, order.do)
  }
}
