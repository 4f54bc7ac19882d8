// What the tests of the shell and of the arcade share: a gamepad, axe-core, and ways to ask what is shown.
import axe from 'axe-core'
import type { FrameLocator, Locator, Page } from 'playwright-core'
import { expect } from 'vitest'

const PAD_BUTTONS = 'A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right'.split(' ')

/** A script that plugs a standard gamepad into a page, as the global `pad`. */
export const PLUG_PAD = `
  window.pad = { index: 0, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) }
  navigator.getGamepads = () => [pad]`

/** Lets frames pass, on the test's clock if the page has it. */
export async function pass(page: Page, count = 1): Promise<void> {
  await page.evaluate(`(async () => {
    if (typeof frames === 'function') return frames(${count})
    for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame)
  })()`)
}

/** Holds or lets go of a pad button for a frame. */
export async function holdPad(page: Page, name: string, pressed: boolean): Promise<void> {
  await page.evaluate(
    `pad.buttons[${PAD_BUTTONS.indexOf(name)}] = { pressed: ${pressed}, value: ${+pressed} }`,
  )
  await pass(page)
}

/** Presses pad buttons, one after another. */
export async function tapPad(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) for (const pressed of [true, false]) await holdPad(page, name, pressed)
}

/** Like `tapPad`, for a page on a real clock: each button is down for one frame, so none repeats. */
export async function flickPad(page: Page, ...names: string[]): Promise<void> {
  for (const name of names)
    await page.evaluate(`(async () => {
      for (const pressed of [true, false]) {
        pad.buttons[${PAD_BUTTONS.indexOf(name)}] = { pressed, value: +pressed }
        await new Promise(requestAnimationFrame)
      }
    })()`)
}

/** The name of the control that has the focus. */
export function focused(page: Page): Promise<string> {
  return page.evaluate(() => {
    const element = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement!
    return element.ariaLabel ?? (element.closest('label') ?? element).textContent!
  })
}

export function button(scope: Page | Locator | FrameLocator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true })
}

/** Waits for a panel, and returns its text. */
export async function panel(page: Page, name: string): Promise<string> {
  return (await page.getByRole('dialog', { name, exact: true }).innerText()).replace(/\s+/g, ' ')
}

/** Fails if axe-core finds any violation in the page as it is. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate('!!window.axe'))) await page.evaluate(axe.source)
  const { violations, passes } = (await page.evaluate('axe.run()')) as axe.AxeResults
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`))
  expect(found).toEqual([])
  expect(passes.length).toBeGreaterThan(10)
}
