// The unseen elements that stand for widgets. Those that take no text are not native controls, since those would keep
// every key from the game and the shell.
import { element } from '../../browser/dom.ts'
import type { Widget } from '../model/types.ts'
import { shareOf } from '../model/values.ts'

const UNSEEN =
  'all:unset;position:absolute;box-sizing:border-box;overflow:hidden;opacity:0;pointer-events:none;'

const ROLES: Record<Widget['kind'], string> = {
  button: 'button',
  card: 'button',
  page: 'button',
  back: 'button',
  toggle: 'switch',
  slider: 'slider',
  choice: 'slider',
  bar: 'progressbar',
  field: 'textbox',
  paragraph: 'paragraph',
}

export function createNode(item: Widget): HTMLElement {
  if (item.kind !== 'field') return element('div', UNSEEN)
  // Safari on a phone zooms in on a field with smaller letters.
  const input = element(
    'input',
    `${UNSEEN}font-size:16px;caret-color:transparent;cursor:text;pointer-events:auto`,
  )
  return Object.assign(input, { type: 'text', autocomplete: 'off', spellcheck: false, enterKeyHint: 'done' })
}

type Attributes = Record<string, string | number | boolean | undefined>

function valuesOf(item: Widget): Attributes {
  const range = (min: number, max: number, now: number): Attributes => ({
    'aria-valuemin': min,
    'aria-valuemax': max,
    'aria-valuenow': now,
  })
  switch (item.kind) {
    case 'toggle':
      return { 'aria-checked': item.value }
    case 'slider':
      return range(item.min, item.max, item.value)
    case 'bar':
      return range(0, 100, Math.round(shareOf(item) * 100))
    case 'choice':
      return {
        ...range(1, item.options.length, item.options.indexOf(item.value) + 1),
        'aria-valuetext': item.value,
      }
    case 'field':
      return {
        maxlength: item.maxLength,
        placeholder: item.placeholder,
        disabled: item.disabled || undefined,
      }
    default:
      return {}
  }
}

/** Sets those of an element's attributes that differ, as each change may be read aloud. */
export function setAttributes(node: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === '') node.removeAttribute(name)
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`)
  }
}

/** A paragraph as it is read aloud. */
export function spoken(item: Widget): string {
  return 'speaker' in item && item.speaker ? `${item.speaker}: ${item.label}` : item.label
}

/** Makes an element say what its widget shows. */
export function describeNode(node: HTMLElement, item: Widget): void {
  if (item.kind === 'paragraph') {
    setAttributes(node, { role: item.speed ? 'status' : ROLES.paragraph, tabindex: -1 })
    if (node.textContent !== spoken(item)) node.textContent = spoken(item)
    return
  }
  const { note = '', text = '' } = 'note' in item ? item : {}
  setAttributes(node, {
    role: ROLES[item.kind],
    tabindex: item.kind === 'bar' ? -1 : 0,
    'aria-label': item.label || item.id,
    'aria-description': [text, note, item.hint].filter(Boolean).join('. '),
    'aria-disabled': item.disabled || undefined,
    ...valuesOf(item),
  })
}
