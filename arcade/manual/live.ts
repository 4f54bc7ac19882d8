// Brings a page's steps and examples to life.
import { usesShader } from './code/shader.ts'
import { ExampleScreen } from './example-screen.ts'
import type { Engine } from './screen.ts'
import { StepScreen } from './step-screen.ts'
import { createPanel, enliven } from './workbench.ts'

/** Tells the style sheet what part of the page a phone's keyboard leaves in sight. */
function followKeyboard(): void {
  const { offsetTop, height, scale } = visualViewport!
  const { style } = document.body
  // A reader who has zoomed in moves about the page freely.
  style.setProperty('--sight-top', scale > 1.01 ? null : `${offsetTop}px`)
  style.setProperty('--sight', scale > 1.01 ? null : `${height}px`)
}

for (const event of ['resize', 'scroll']) visualViewport?.addEventListener(event, followKeyboard)
const address = new URL(`${document.body.dataset.root}docs/engine.js`, location.href)
const engine: Engine = await import(/* @vite-ignore */ address.href)

let before = ''
for (const step of document.querySelectorAll('.step')) {
  const { id, textContent } = step.querySelector('h2')!
  const listing = step.querySelector('pre')!
  const panel = createPanel()
  step.firstElementChild!.after(panel)
  enliven({ listing, id, label: `Code of step ${textContent}`, before }, panel, new StepScreen(step, engine))
  before = listing.textContent
}

for (const example of document.querySelectorAll<HTMLElement>('.example')) {
  const listing = example.querySelector('pre')!
  const panel = createPanel()
  example.prepend(panel)
  // Where WebGL2 is slow the engine would choose Canvas2D, which leaves an author's shader out.
  const screen = new ExampleScreen(example, engine, usesShader(listing.textContent) ? 'webgl2' : undefined)
  enliven({ listing, id: example.id, label: `Code of ${example.ariaLabel}` }, panel, screen)
}
