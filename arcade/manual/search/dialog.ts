// The search box of every page: a combobox in a dialog.
import type { Finder, Found } from './finder.ts'

async function loadFinder(root: string): Promise<Finder> {
  // The module is asked for last, as a browser never asks again for one that has failed.
  const passages = await (await fetch(`${root}docs/search.json`)).json()
  return (await import('./finder.ts')).createFinder(passages)
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

function option(root: string, { id, heading, under, excerpt }: Found, place: number): HTMLElement {
  const pieces = excerpt.map(({ text, matches }) => (matches ? element('mark', text) : text))
  const link = element('a', element('b', heading), ' ', element('small', under), ' ', element('p', ...pieces))
  return Object.assign(link, { id: `found-${place}`, href: root + id, role: 'option', tabIndex: -1 })
}

function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath()
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
}

/** Brings the page's search dialog to life. `root` leads to the site's top folder. */
export function offerSearch(root: string): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog.search')!
  const input = dialog.querySelector('input')!
  const status = dialog.querySelector('[role=status]')!
  const list = dialog.querySelector('[role=listbox]')!
  const hint = status.textContent
  let finder: Promise<Finder> | undefined
  let options: HTMLElement[] = []
  let chosen = 0

  function choose(place: number): void {
    chosen = place
    for (const [i, each] of options.entries()) each.ariaSelected = `${i === place}`
    input.setAttribute('aria-activedescendant', options[place]?.id ?? '')
    options[place]?.scrollIntoView({ block: 'nearest' })
  }

  function show(found: Found[], words: string | null): void {
    options = found.map((each, i) => option(root, each, i))
    list.replaceChildren(...options)
    input.ariaExpanded = `${found.length > 0}`
    status.textContent = words
    choose(0)
  }

  async function search(): Promise<void> {
    if (!finder) status.textContent = 'Loading…'
    finder ??= loadFinder(root)
    const find = await finder.catch(() => undefined)
    if (!find) {
      finder = undefined
      return show([], 'The search did not load. Check the connection, and type again.')
    }
    const query = input.value.trim()
    const found = find(query)
    if (found.length) show(found, found.length === 1 ? '1 result' : `${found.length} results`)
    else show([], query ? `Nothing found for “${query}”.` : hint)
  }

  function open(): void {
    dialog.showModal()
    input.select()
    search()
  }

  document.querySelector('.find')!.addEventListener('click', open)
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping(event)) return
    event.preventDefault()
    open()
  })
  input.addEventListener('input', search)
  input.addEventListener('keydown', async (event) => {
    if (event.isComposing) return
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step && options.length) {
      event.preventDefault()
      choose((chosen + step + options.length) % options.length)
    } else if (event.key === 'Enter') {
      event.preventDefault()
      const query = input.value
      // A quick reader is there before the index, and may type on while it loads.
      if (!options.length) await search()
      if (dialog.open && input.value === query) options[chosen]?.click()
    }
  })
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close()
  })
}
