import { hashData } from '../core/state/hash.ts'
import { isReference } from '../core/state/plain.ts'
import { describe } from '../math/check.ts'
import { h } from '../shell/dom.ts'

/** How many children of one value are listed before "more". */
const PAGE = 50

type Child = [key: string, value: unknown]

function sizeOf(value: object): number {
  return (value as []).length ?? (value as Set<unknown>).size ?? 0
}

function isList(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value
}

/** Whether a field is one that the engine keeps for itself, such as a world's `$memory`. */
function isNote(key: string): boolean {
  return key.startsWith('$')
}

/** The first `limit` children of a value. */
function childrenOf(value: unknown, limit: number): Child[] {
  if (!isReference(value)) return []
  if (!isList(value))
    return Object.entries(value)
      .sort(([a], [b]) => +isNote(a) - +isNote(b))
      .slice(0, limit)
  const children: Child[] = []
  for (const item of value) {
    if (children.length === limit) break
    const [key, child] = value instanceof Map ? (item as [unknown, unknown]) : [children.length, item]
    children.push([isReference(key) ? `${children.length}: ${describe(key)}` : describe(key), child])
  }
  return children
}

function brief(value: unknown): string {
  if (typeof value === 'number') return `${Math.round(value * 1000) / 1000 || value.toPrecision(1)}`
  return isReference(value) ? (isList(value) ? '[…]' : '{…}') : describe(value).slice(0, 200)
}

function summary(value: unknown): string {
  if (!isReference(value)) return brief(value)
  if (isList(value)) return `${value.constructor.name}(${sizeOf(value)})`
  const fields = childrenOf(value, 5).map(([key, item]) => (key === 'shape' ? item : `${key} ${brief(item)}`))
  return fields.join(', ') || '{}'
}

function differs(a: unknown, b: unknown): boolean {
  try {
    return isReference(a) && isReference(b) ? hashData(a) !== hashData(b) : !Object.is(a, b)
  } catch {
    // The state holds something that is not plain data, which the run itself reports.
    return true
  }
}

/** The state as a tree that folds. Rows are kept between updates, so that they can be clicked during play. */
export class Tree {
  readonly element = h('div', { class: 'tree', role: 'group', 'aria-label': 'State' })
  /** How many children are listed, for each path that is unfolded. */
  readonly #unfolded = new Map([['state', PAGE]])
  #rows = new Map<string, HTMLElement>()
  #again = (): void => {}

  /** Shows `state`, and marks what is not as it was in `previous`. */
  show(state: unknown, previous: unknown): void {
    this.#again = () => this.show(state, previous)
    const old = this.#rows
    const rows = new Map<string, HTMLElement>()
    this.#rows = rows

    const row = (path: string, depth: number, texts: string[], click: () => void): HTMLElement => {
      const element =
        old.get(path) ??
        h(
          'button',
          { type: 'button', style: `--depth:${depth}`, 'data-path': path },
          h('b'),
          h('span'),
          h('s'),
        )
      texts.forEach((text, i) => {
        if (element.children[i].textContent !== text) element.children[i].textContent = text
      })
      element.onclick = () => {
        click()
        this.#again()
      }
      rows.set(path, element)
      return element
    }

    const list = (path: string, value: unknown, before: unknown, depth: number, compare: boolean): void => {
      const limit = this.#unfolded.get(path)
      if (!limit) return
      const children = childrenOf(value, limit + 1)
      const earlier = new Map(childrenOf(before, limit))
      for (const [key, child] of children.slice(0, limit)) {
        const at = `${path}.${key}`
        const was = earlier.get(key)
        const changed = compare && !isNote(key) && differs(child, was)
        const branch = isReference(child)
        const past = changed && !branch && earlier.has(key) ? brief(was) : ''
        const element = row(at, depth, [key, (isNote(key) ? brief : summary)(child), past], () => {
          if (!this.#unfolded.delete(at) && branch) this.#unfolded.set(at, PAGE)
        })
        element.classList.toggle('changed', changed)
        element.classList.toggle('note', isNote(key))
        element.ariaExpanded = branch ? `${this.#unfolded.has(at)}` : null
        element.title = branch ? '' : describe(child).slice(0, 200)
        element.tabIndex = branch ? 0 : -1
        list(at, child, was, depth + 1, changed)
      }
      if (children.length > limit)
        row(`${path}…`, depth, ['', 'Show more…'], () => this.#unfolded.set(path, limit * 4))
    }
    list('state', state, previous, 0, previous !== undefined)

    for (const [path, element] of old) if (!rows.has(path)) element.remove()
    let next = this.element.firstChild
    for (const element of rows.values()) {
      if (element === next) next = next.nextSibling
      else this.element.insertBefore(element, next)
    }
  }
}
