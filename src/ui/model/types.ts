import type { Rect } from '../../geometry/shapes.ts'
import type { Point } from '../../math/vector.ts'

/** What every item but a row, a column and a list has. Rules may change any of it. */
interface Labelled<Kind extends string> {
  readonly kind: Kind
  /** What `stepMenu` answers, and `itemOf` finds it by. */
  id: string
  label: string
  disabled: boolean
  /** Shown at the foot of the menu while the item has the focus. */
  hint: string
}

/** A button or a card. */
export interface ButtonItem extends Labelled<'button' | 'card'> {
  /** A few words apart from the label, such as a price. */
  note: string
  /** A card's description. */
  text: string
  /** The name of one of the theme's `icons`. */
  icon: string
  /** Whether the menu stays open when it is chosen. */
  stay: boolean
}

/** On or off. */
export interface ToggleItem extends Labelled<'toggle'> {
  value: boolean
}

/** A number that the player sets, or one that is only shown. */
export interface RangeItem extends Labelled<'slider' | 'bar'> {
  value: number
  min: number
  max: number
  step: number
}

/** One of a few options. */
export interface ChoiceItem extends Labelled<'choice'> {
  value: string
  options: string[]
}

/** A line of text that the player types. */
export interface FieldItem extends Labelled<'field'> {
  value: string
  maxLength: number
  placeholder: string
}

/** Text to read: its `label`. */
export interface ParagraphItem extends Labelled<'paragraph'> {
  speaker: string
  /** The lines that it has room for; 0 goes by its length. */
  lines: number
  /** Letters a second; 0 shows all at once. */
  speed: number
  /** How many letters of `typing` are shown. */
  typed: number
  /** The label that `typed` counts, by which a new one is noticed. */
  typing: string
}

/** A button that leads to more items. */
export interface PageItem extends Labelled<'page'> {
  items: MenuItem[]
}

/** Items side by side, or one under another. */
export interface GroupItem {
  readonly kind: 'row' | 'column' | 'list'
  items: MenuItem[]
  /** How many of a list's items show at once. */
  rows: number
  scroll: number
}

/** An item with a label. */
export type Widget =
  ButtonItem | ToggleItem | RangeItem | ChoiceItem | FieldItem | ParagraphItem | PageItem | Labelled<'back'>

/** Anything in a menu. */
export type MenuItem = Widget | GroupItem

/** What a toggle, a slider, a choice or a field holds. */
export type MenuValue = boolean | number | string

/** What a menu can be told to do. */
export const VERBS = [
  'up',
  'down',
  'left',
  'right',
  'confirm',
  'back',
  'choose',
  'focus',
  'set',
  'scroll',
] as const

/** What a player did to a menu, as it is sent and recorded. */
export type MenuCommand = {
  menu: string
  do: (typeof VERBS)[number]
  /** The id of the item that is meant. */
  item?: string
  /** Which of the items with that id, or which of the parts that scroll: the first unless given. */
  nth?: number
  value?: MenuValue
}

/** A command that has been checked, and whose it is. */
export interface Order extends Omit<MenuCommand, 'menu'> {
  seat: number
}

/** What someone says in a dialogue. */
export type DialogueLine =
  | string
  | {
      text: string
      speaker?: string
      /** The answers on offer: their labels, or each label with the lines that follow it. */
      choices?: readonly string[] | Readonly<Record<string, readonly DialogueLine[]>>
    }

/** A line with nothing left to a default. */
export interface Line {
  speech: ParagraphItem
  choices: { label: string; lines: Line[] }[]
}

/** A finger or a mouse button that is held on a menu. */
export interface Grip extends Point {
  seat: number
  id: number
  /** Where it went down, and the place among the page's widgets of the one that was there, or −1. */
  from: Point
  on: number
  does: 'tap' | 'slide' | 'drag' | 'thumb'
}

/** Where a menu lies in its area. */
export const ANCHORS = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
] as const

/** A menu or a dialogue: plain data, for the state. */
export interface Menu {
  readonly kind: 'tickwright/menu'
  /** Names it in commands. */
  readonly id: string
  title: string
  items: MenuItem[]
  open: boolean
  /** The only seat that may use it, if it is not for all. */
  seat: number | null
  /** The seat that gave the last answer. */
  by: number
  area: Rect
  anchor: (typeof ANCHORS)[number]
  /** 0 goes by the items. */
  width: number
  textSize: number
  stay: boolean
  cancel: boolean
  keys: boolean
  /** The ids of the pages that lead to the one on show. @internal */
  path: string[]
  /** A place among the widgets of the page on show. @internal */
  focus: number
  /** @internal */
  scroll: number
  /** Whether it has had no step since it opened. @internal */
  fresh: boolean
  /** Whether directions change the letters of the field that has the focus. @internal */
  spelling: boolean
  /** @internal */
  grip: Grip | null
  /** What came after an answer in the same tick. @internal */
  orders: Order[]
  /** A dialogue's lines, and those not yet answered, the last first. @internal */
  script: { lines: Line[]; left: Line[]; next: string } | null
}
