// Makes a listing editable, and runs it again whenever the reader changes it.
import { compile } from './code/compile.ts'
import { explain, type Mistake } from './code/mistake.ts'
import { checkSyntax } from './code/syntax.ts'
import { Draft } from './draft.ts'
import { Editor } from './editor.ts'
import type { Screen } from './screen.ts'

/** How long typing must rest before the code runs, in milliseconds. */
const REST = 500

const UNSAVED = 'This browser is not saving your code. Copy it somewhere before you leave the page.'

const PANEL = `<div class="view"><div class="game"></div>
<div class="notes"><p class="problem" role="status"></p><p class="unsaved" role="status"></p></div></div>
<p class="tools"><button type="button" class="restart">Restart</button>
<button type="button" class="reset">Reset the code</button><button type="button" class="back"></button></p>`

/** A listing that can be run and edited: a lesson's step, or an example on any page. */
export interface Piece {
  listing: HTMLElement
  /** Names the reader's code among that of the page. */
  id: string
  /** What a screen reader calls the editor. */
  label: string
  /** Earlier code, whose lines are not tinted as new. */
  before?: string
}

/** The box for a game, its messages and its buttons. */
export function createPanel(): HTMLElement {
  return Object.assign(document.createElement('div'), { className: 'panel', innerHTML: PANEL })
}

/** Returns a function that runs some code, and has `show` told what is wrong with the latest code alone. */
function createRunner(
  screen: Screen,
  original: string,
  show: (mistakes: Mistake[]) => void,
): (source: string) => void {
  let sound = original
  let latest: object
  return (source) => {
    // A warning often names the cause of the error that follows it, so the first of each is shown.
    const found: { warning?: Mistake; error?: Mistake } = {}
    const note =
      (kind: keyof typeof found) =>
      (error: unknown): void => {
        if (found[kind]) return
        found[kind] = explain(error)
        if (found === latest) show(Object.values(found))
      }
    const [warn, stop] = [note('warning'), note('error')]
    latest = found
    show([])
    try {
      checkSyntax(source, sound)
      sound = source
      screen.start({ game: compile(source, screen.engine.entries, warn, location.href), warn, stop })
    } catch (error) {
      // Code that does not compile leaves the last game running.
      stop(error)
    }
  }
}

/** Puts an editor in the place of a listing, and shows what its code makes on the screen of `panel`. */
export function enliven(
  { listing, id, label, before = '' }: Piece,
  panel: HTMLElement,
  screen: Screen,
): void {
  const original = listing.textContent
  const draft = new Draft(`tickwright-manual:${location.pathname}#${id}`, original)
  const editor = new Editor(listing, id, label, before)
  const [view, problem, unsaved] = panel.querySelectorAll<HTMLElement>('.view, .notes p')
  const [restart, reset, bringBack] = panel.querySelectorAll<HTMLElement>('.restart, .reset, .back')
  const runSource = createRunner(screen, original, (mistakes) => {
    problem.textContent = mistakes.map(({ report }) => report).join('\n')
    editor.blame(mistakes[0]?.line)
  })
  let timer = 0

  const run = (): void => {
    clearTimeout(timer)
    runSource(draft.code)
  }
  const runSoon = (): void => {
    clearTimeout(timer)
    timer = window.setTimeout(run, REST)
  }
  /** Makes the page agree with the draft. */
  const present = (then: () => void): void => {
    const { code, aside, atRisk } = draft
    reset.hidden = code === original
    bringBack.hidden = !aside.length
    bringBack.textContent = `Bring back my code${aside.length > 1 ? ` (${aside.length} versions)` : ''}`
    if (atRisk !== !!unsaved.textContent) unsaved.textContent = atRisk ? UNSAVED : ''
    if (editor.area.value === code) return
    editor.show(code)
    then()
  }
  /** A button that has hidden itself hands the focus to its opposite. */
  const swap = (button: HTMLElement, opposite: HTMLElement, change: () => void): void =>
    button.addEventListener('click', () => {
      change()
      present(run)
      if (button.hidden) opposite.focus({ preventScroll: true })
    })
  const follow = (): void => {
    draft.pull()
    present(runSoon)
  }
  const showCaret = (): void => editor.keepClearOf(view)

  editor.area.addEventListener('input', () => {
    draft.type(editor.area.value)
    present(run)
    runSoon()
    showCaret()
  })
  editor.area.addEventListener('keyup', ({ key }) => /^(Arrow|Home)/.test(key) && showCaret())
  visualViewport?.addEventListener('resize', showCaret)
  restart.addEventListener('click', () => {
    screen.start()
    run()
    screen.focus()
  })
  swap(reset, bringBack, () => draft.reset())
  swap(bringBack, reset, () => draft.bringBack())
  // A page that comes back from the browser's history has missed the storage's events.
  for (const event of ['storage', 'pageshow']) addEventListener(event, follow)
  addEventListener('beforeunload', (event) => draft.atRisk && event.preventDefault())
  editor.show(draft.code)
  present(run)
  run()
}
