import { checkSettings } from '../../core/definition/settings.ts'
import { fail, finite, oneOf } from '../../math/check.ts'
import { clamp } from '../../math/scalar.ts'
import type {
  ButtonItem,
  ChoiceItem,
  FieldItem,
  GroupItem,
  MenuItem,
  PageItem,
  ParagraphItem,
  RangeItem,
  ToggleItem,
} from './types.ts'
import { cleanText } from './values.ts'

/** The longest text in a field. With the longest names, its command still fits in a frame. */
export const LONGEST_TEXT = 256

/** What any item can be given. */
export interface ItemSettings {
  /** What `stepMenu` answers, and `itemOf` finds it by: its label unless given. */
  id?: string
  /** Shows it greyed, and of no use. */
  disabled?: boolean
  /** Shown at the foot of the menu while the item has the focus. */
  hint?: string
}

/** What a button can be given. */
export interface ButtonSettings extends ItemSettings {
  /** A few words apart from the label, such as a price. */
  note?: string | number
  /** The name of one of the theme's `icons`. */
  icon?: string
  /** Keeps the menu open when it is chosen. */
  stay?: boolean
}

/** Returns `value` if it is a string; otherwise fails. */
export function words(where: string, value: string): string {
  return typeof value === 'string' ? value : fail(where, 'a string', value)
}

/** Returns a copy of a list of items; fails for anything else. */
export function checkItems(where: string, items: readonly MenuItem[]): MenuItem[] {
  if (!Array.isArray(items)) fail(where, 'a list of items', items)
  for (const item of items) if (!item?.kind) fail(where, "items, such as button('Start')", item)
  return [...items]
}

function labelled<Kind extends string>(
  kind: Kind,
  label: string,
  { id = label, disabled, hint = '' }: ItemSettings,
): Required<ItemSettings> & { kind: Kind; label: string } {
  words(`${kind} label`, label)
  return { kind, id: words(`${kind} id`, id), label, disabled: !!disabled, hint: words(`${kind} hint`, hint) }
}

function pressable(kind: ButtonItem['kind'], label: string, settings: ButtonSettings, text = ''): ButtonItem {
  const { note = '', icon = '', stay } = settings
  return {
    ...labelled(kind, label, settings),
    note: `${note}`,
    text: words(`${kind} text`, text),
    icon: words(`${kind} icon`, icon),
    stay: !!stay,
  }
}

/** Something to choose. That closes the menu, unless it or the menu has `stay`. */
export function button(label: string, settings: ButtonSettings = {}): ButtonItem {
  checkSettings('button', settings, 'id disabled hint note icon stay')
  return pressable('button', label, settings)
}

/** A tall button with room for a description, its `text`. A `row` of them is a card picker. */
export function card(label: string, settings: ButtonSettings & { text?: string } = {}): ButtonItem {
  checkSettings('card', settings, 'id disabled hint note icon stay text')
  return pressable('card', label, settings, settings.text)
}

/** A switch, which is on or off. */
export function toggle(label: string, on = false, settings: ItemSettings = {}): ToggleItem {
  checkSettings('toggle', settings, 'id disabled hint')
  oneOf(`toggle ${label}`, on, [true, false])
  return { ...labelled('toggle', label, settings), value: on }
}

/** A number from `min` (0) to `max` (10), in steps of `step`: 1, or a tenth of a range of 1 or less. */
export function slider(
  label: string,
  value: number,
  settings: ItemSettings & { min?: number; max?: number; step?: number } = {},
): RangeItem {
  checkSettings('slider', settings, 'id disabled hint min max step')
  const { min = 0, max = 10, step = max - min > 1 ? 1 : (max - min) / 10 } = settings
  const where = `slider ${label}`
  if (!(finite(`${where} max`, max) > finite(`${where} min`, min))) fail(`${where} max`, `over ${min}`, max)
  finite(`${where} step`, step, 1e-9)
  // A value that was stored before the range was narrowed must not keep the game from starting.
  return {
    ...labelled('slider', label, settings),
    value: clamp(finite(where, value), min, max),
    min,
    max,
    step,
  }
}

/** Shows how near `value` is to `max` (1). The player cannot change it. */
export function bar(label: string, value: number, settings: { id?: string; max?: number } = {}): RangeItem {
  checkSettings('bar', settings, 'id max')
  const max = finite(`bar ${label} max`, settings.max ?? 1, 0)
  return { ...labelled('bar', label, settings), value: finite(`bar ${label}`, value), min: 0, max, step: 1 }
}

/** One of a few options: the first, unless `value` names another. */
export function choice(
  label: string,
  options: readonly string[],
  settings: ItemSettings & { value?: string } = {},
): ChoiceItem {
  checkSettings('choice', settings, 'id disabled hint value')
  const where = `choice ${label}`
  if (!Array.isArray(options) || !options.length) fail(where, 'a list of options', options)
  for (const option of options)
    if (words(where, option).length > LONGEST_TEXT)
      fail(where, `options of at most ${LONGEST_TEXT} characters`, option.length)
  const { value = options[0] } = settings
  // A value from stored progress may name an option that has since gone, and the game must still start.
  const chosen = options.includes(words(`${where} value`, value)) ? value : options[0]
  return { ...labelled('choice', label, settings), value: chosen, options: [...new Set(options)] }
}

/** A line of text to type, of at most `maxLength` characters: 16 unless given, and at most 256. */
export function field(
  label: string,
  value = '',
  settings: ItemSettings & { maxLength?: number; placeholder?: string } = {},
): FieldItem {
  checkSettings('field', settings, 'id disabled hint maxLength placeholder')
  const where = `field ${label}`
  const { maxLength = 16, placeholder = '' } = settings
  if (finite(`${where} maxLength`, maxLength, 1) > LONGEST_TEXT)
    fail(`${where} maxLength`, `at most ${LONGEST_TEXT}`, maxLength)
  return {
    ...labelled('field', label, settings),
    value: cleanText(words(where, value), LONGEST_TEXT),
    maxLength: Math.floor(maxLength),
    placeholder: words(`${where} placeholder`, placeholder),
  }
}

/** What a paragraph can be given. */
export interface ParagraphSettings {
  /** What `itemOf` finds it by: its speaker, or else its text, unless given. */
  id?: string
  /** Who says it. */
  speaker?: string
  /** Letters a second: 40 with a speaker, and otherwise 0, which shows all at once. */
  speed?: number
  /** The lines that it has room for. Unless given, as many as its length needs. */
  lines?: number
}

/** Text to read. With a `speaker` or a `speed` it is typed out, and again whenever its `label` changes. */
export function paragraph(text: string, settings: ParagraphSettings = {}): ParagraphItem {
  checkSettings('paragraph', settings, 'id speaker speed lines')
  const { speaker = '', id = speaker || text, speed = speaker ? 40 : 0, lines = 0 } = settings
  return {
    ...labelled('paragraph', text, { id }),
    speaker: words('paragraph speaker', speaker),
    speed: finite('paragraph speed', speed, 0),
    lines: finite('paragraph lines', lines, 0),
    typed: 0,
    typing: '',
  }
}

/** A button that leads to more items, and a last one that leads back: "Back", unless `back` gives other words. */
export function page(
  label: string,
  items: readonly MenuItem[],
  settings: ItemSettings & { back?: string } = {},
): PageItem {
  checkSettings('page', settings, 'id disabled hint back')
  const back = labelled('back', settings.back ?? 'Back', { id: 'Back' })
  return { ...labelled('page', label, settings), items: [...checkItems('page', items), back] }
}

function group(kind: GroupItem['kind'], items: readonly MenuItem[], rows = 0): GroupItem {
  return { kind, items: checkItems(kind, items), rows, scroll: 0 }
}

/** Items side by side. */
export function row(items: readonly MenuItem[]): GroupItem {
  return group('row', items)
}

/** Items one under another, for a place in a row. */
export function column(items: readonly MenuItem[]): GroupItem {
  return group('column', items)
}

/** A column that shows `rows` (4) of its items, and scrolls to the rest. */
export function list(items: readonly MenuItem[], settings: { rows?: number } = {}): GroupItem {
  checkSettings('list', settings, 'rows')
  return group('list', items, Math.floor(finite('list rows', settings.rows ?? 4, 1)))
}
