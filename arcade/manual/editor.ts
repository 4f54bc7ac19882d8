import { highlight } from './highlight.ts'

// A clear text area lies exactly over the coloured code, so typing, undo and selection are the browser's own.
const PARTS = `<div class="lines" aria-hidden="true"></div>
<div class="scroller"><div class="sheet">
<div class="code" aria-hidden="true"></div>
<textarea wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"></textarea>
</div></div>`

/** Tints the lines that `before` does not have. */
function markNew({ style }: HTMLElement, lines: string[], before: string): void {
  const old = new Set(before.split('\n').map((line) => line.trim()))
  const fresh = lines.flatMap((line, i) => (before && !old.has(line.trim()) ? [i] : []))
  style.backgroundImage = fresh.map(() => 'var(--fresh)').join()
  style.backgroundPosition = fresh.map((i) => `0 calc(var(--pad) + ${i} * var(--row))`).join()
}

/**
 * Puts an editor in place of a listing, and returns its text area. It shows a new `value` at the next `input`
 * event. `before` is the code of the step before, if there is one.
 */
export function createEditor(listing: HTMLElement, label: string, before: string): HTMLTextAreaElement {
  const frame = Object.assign(document.createElement('div'), { className: 'editor', innerHTML: PARTS })
  const [numbers, code] = frame.querySelectorAll<HTMLElement>('.lines, .code')
  const area = frame.querySelector('textarea')!
  area.ariaLabel = label
  area.addEventListener('input', () => {
    const lines = area.value.split('\n')
    code.innerHTML = `${highlight(area.value, 'ts')}\n`
    numbers.textContent = lines.map((_, i) => i + 1).join('\n')
    markNew(code, lines, before)
  })
  area.addEventListener('beforeinput', (event) => {
    if (event.inputType !== 'insertLineBreak') return
    event.preventDefault()
    const line = area.value.slice(0, area.selectionStart).split('\n').at(-1)!
    // Unlike setting the text, this can be undone.
    document.execCommand('insertText', false, `\n${/^ */.exec(line)}${/[{([]$/.test(line) ? '  ' : ''}`)
  })
  listing.replaceWith(frame)
  return area
}
