// Small things that several panels of online play are made of.
import { NAME_LENGTH } from '../../online/name.ts'
import { button, h, icon, QUIET } from '../dom.ts'
import { preference } from '../store.ts'
import type { Context } from './context.ts'

/** Line drawings on a grid of 24. */
const ICONS = {
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 14h3M19 14h3',
  check: 'M5 12.5l5 5L19 7',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  exit: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  person: 'M10 4a4 4 0 100 8 4 4 0 000-8zM3 21c0-8 14-8 14 0M20 7v6M17 10h6',
}

export function picture(name: keyof typeof ICONS): SVGElement {
  return icon(name, ICONS[name])
}

/** A lesser button, with one of the pictures here. */
export function tool(name: keyof typeof ICONS, label: string, click: () => unknown): HTMLButtonElement {
  const element = button(undefined, label, click, { ...QUIET, 'data-key': name })
  element.prepend(picture(name))
  return element
}

export function nameField({ session }: Context, value = preference(session.store, 'name')): HTMLInputElement {
  return h('input', {
    type: 'text',
    dir: 'auto',
    autocomplete: 'nickname',
    maxlength: NAME_LENGTH,
    'data-key': 'name',
    value,
  })
}
