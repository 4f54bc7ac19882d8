import type { Menu } from '../model/types.ts'

/** The menus and dialogues that are open anywhere in a state, those nearest to its root first. */
export function openMenus(state: unknown): Menu[] {
  const menus: Menu[] = []
  // A Set can be added to while it is walked, and holds what is shared only once.
  const found = new Set<unknown>([state])
  for (const value of found) {
    if (!value || ArrayBuffer.isView(value)) continue
    if ((value as Menu).kind === 'tickwright/menu') {
      if ((value as Menu).open) menus.push(value as Menu)
      continue
    }
    const children = value instanceof Map || value instanceof Set ? value.values() : Object.values(value)
    for (const child of children) if (typeof child === 'object') found.add(child)
  }
  return menus
}
