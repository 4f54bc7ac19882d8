import { highlight } from './highlight.ts'
import { addCodeKeys } from './keys.ts'

// A clear text area lies exactly over the coloured code, so typing, undo and selection are the browser's own.
const PARTS = `<div class="editor">
<div class="lines" aria-hidden="true"></div>
<div class="scroller"><div class="sheet">
<div class="code" aria-hidden="true"></div>
<textarea wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"></textarea>
</div></div></div>
<p class="hint">Tab indents. To leave the code, press Esc and then Tab.</p>`

/** An editor for the code of a step or an example. */
export class Editor {
  readonly area: HTMLTextAreaElement
  readonly #numbers: HTMLElement
  readonly #code: HTMLElement
  readonly #before: string
  #blamed: number | undefined

  /** Takes the place of a listing. `before` is the code of the step before, if there is one. */
  constructor(listing: HTMLElement, id: string, label: string, before: string) {
    const parts = document.createRange().createContextualFragment(PARTS)
    this.area = parts.querySelector('textarea')!
    this.#numbers = parts.querySelector('.lines')!
    this.#code = parts.querySelector('.code')!
    this.#before = before
    parts.lastElementChild!.id = `${id}-keys`
    this.area.ariaLabel = label
    this.area.setAttribute('aria-describedby', `${id}-keys`)
    this.area.addEventListener('input', () => this.#paint())
    addCodeKeys(this.area)
    listing.replaceWith(parts)
  }

  /** Shows other code. */
  show(code: string): void {
    this.area.value = code
    this.#paint()
  }

  /** Marks the line of a mistake, or none. */
  blame(line: number | undefined): void {
    this.#blamed = line
    this.#paint()
  }

  /** Scrolls the page, if the line that is being typed on is under `cover` or above it. */
  keepClearOf(cover: Element): void {
    const { area } = this
    if (document.activeElement !== area || area.selectionStart < area.selectionEnd) return
    const row = this.#numbers.children[area.value.slice(0, area.selectionStart).split('\n').length - 1]
    const { top, height, right } = row.getBoundingClientRect()
    const { bottom, left } = cover.getBoundingClientRect()
    if (top < bottom && left < right) scrollBy(0, top - bottom - height)
  }

  /** Colours the code, and tints the line of a mistake and those that the step before does not have. */
  #paint(): void {
    const { value } = this.area
    const old = new Set(this.#before.split('\n').map((line) => line.trim()))
    const tints = value.split('\n').map((line, i) => {
      if (i + 1 === this.#blamed) return 'blamed'
      return this.#before && !old.has(line.trim()) ? 'fresh' : ''
    })
    this.#code.innerHTML = `${highlight(value, 'ts')}\n`
    this.#numbers.innerHTML = tints.map((tint, i) => `<div class="${tint}">${i + 1}</div>`).join('')
    const tinted = [...tints.keys()].filter((i) => tints[i])
    this.#code.style.backgroundImage = tinted.map((i) => `var(--${tints[i]})`).join()
    this.#code.style.backgroundPosition = tinted.map((i) => `0 calc(var(--pad) + ${i} * var(--row))`).join()
  }
}
