// Runs each step of a lesson beside its text, and again whenever the reader changes its code.
import type { Game } from 'tickwright'
import type { Player } from 'tickwright/browser'
import { compile, explain } from './compile.ts'
import { createEditor } from './editor.ts'

type Engine = typeof import('tickwright/browser') & typeof import('tickwright/shell')

/** How long typing must rest before the code runs, in milliseconds. */
const REST = 500

const PANEL = `<div class="game"></div>
<p class="tools"><button type="button">Restart</button><button type="button">Reset the code</button></p>`

/** Calls `use` with the browser's storage. Where that is blocked or full, edits last as long as the page. */
function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

/** Brings a step to life, and returns its code as the lesson has it. */
function enliven(step: Element, before: string, engine: Engine): string {
  const heading = step.querySelector('h2')!
  const listing = step.querySelector('pre')!
  const original = listing.textContent
  const key = `tickwright-manual:${location.pathname}#${heading.id}`
  const editor = createEditor(listing, `Code of step ${heading.textContent}`, before)
  const panel = Object.assign(document.createElement('div'), { className: 'panel', innerHTML: PANEL })
  const problem = Object.assign(document.createElement('p'), { className: 'problem', role: 'status' })
  const host = panel.querySelector<HTMLElement>('.game')!
  const [restart, reset] = panel.querySelectorAll('button')
  let game: Game | undefined
  let player: Player | undefined
  let seen = false
  let timer = 0
  /** The reader's own code, after a reset. */
  let discarded: string | undefined

  const complain = (error: unknown): void => {
    problem.textContent = explain(error)
  }
  const show = (): void => {
    // A game that has scrolled away keeps its room, so that the page does not jump.
    if (player) host.style.minHeight = seen ? '' : `${host.offsetHeight}px`
    player?.destroy()
    player = undefined
    if (!game || !seen) return
    host.classList.toggle('shelled', !!game.over)
    try {
      // A game that labels its touch buttons is there to show them.
      const settings = game.touch ? { touch: true } : {}
      player = game.over ? engine.shell(game, host, settings) : engine.mount(game, host, settings)
      player.on('error', complain)
      if (player.error) complain(player.error)
    } catch (error) {
      complain(error)
    }
  }
  /** Code that does not compile leaves the last game running. */
  const run = (): void => {
    clearTimeout(timer)
    try {
      game = compile(editor.value, engine)
      problem.textContent = ''
      host.style.setProperty('--ratio', `${game.size[0] / game.size[1]}`)
      show()
    } catch (error) {
      complain(error)
    }
  }
  const replace = (code: string, undo?: string): void => {
    editor.value = code
    editor.dispatchEvent(new Event('input'))
    discarded = undo
    offerReset()
    run()
  }
  const offerReset = (): void => {
    reset.textContent = discarded === undefined ? 'Reset the code' : 'Bring back my code'
    reset.hidden = editor.value === original && discarded === undefined
  }

  editor.addEventListener('input', () => {
    const code = editor.value
    stored((storage) => (code === original ? storage.removeItem(key) : storage.setItem(key, code)))
    discarded = undefined
    offerReset()
    clearTimeout(timer)
    timer = window.setTimeout(run, REST)
  })
  restart.addEventListener('click', () => {
    run()
    player?.root.focus()
  })
  reset.addEventListener('click', () =>
    discarded === undefined ? replace(original, editor.value) : replace(discarded),
  )
  step.firstElementChild!.after(panel)
  step.querySelector('.editor')!.after(problem)
  replace(stored((storage) => storage.getItem(key)) ?? original)
  new IntersectionObserver((entries) => {
    seen = entries.at(-1)!.isIntersecting
    show()
  }).observe(step)
  return original
}

const address = new URL(`${document.body.dataset.root}docs/tickwright.js`, location.href)
const engine: Engine = await import(/* @vite-ignore */ address.href)
let before = ''
for (const step of document.querySelectorAll('.step')) before = enliven(step, before, engine)
