// Works the shell's screens in Chromium or in Firefox, with real clicks.
import type { Point, Rect } from 'tickwright'
import { until } from './playthrough.ts'

export const SHELL = `document.querySelector('tickwright-shell')?.shadowRoot`

interface Scripted {
  evaluate(script: string): Promise<unknown>
}

/** What the pages of Playwright and of Puppeteer have in common. */
interface Driven extends Scripted {
  goto(address: string): Promise<unknown>
  reload(): Promise<unknown>
  mouse: { click(x: number, y: number, settings?: object): Promise<void> }
  keyboard: {
    down(key: string): Promise<void>
    up(key: string): Promise<void>
    type(text: string): Promise<void>
  }
}

/** A shell in a page, or in a frame at the page's top left corner. */
export class Shown<Page extends Driven = Driven> {
  readonly page: Page
  readonly frame: Scripted

  constructor(page: Page, frame: Scripted = page) {
    this.page = page
    this.frame = frame
  }

  /** Waits for a script to give something truthy. */
  until<T>(script: string): Promise<T> {
    return until(this.frame, script)
  }

  says(text: string): Promise<unknown> {
    return this.until(`${SHELL}?.textContent.includes(${JSON.stringify(text)})`)
  }

  /** The middle of the control that has this name, once it takes clicks. */
  async place(name: string): Promise<Point> {
    const { x, y, w, h } = await this.until<Rect>(`(() => {
      const control = [...(${SHELL}?.querySelectorAll('button, input') ?? [])].find((each) =>
        !each.hidden && (each.ariaLabel ?? (each.closest('label') ?? each).textContent).startsWith(${JSON.stringify(name)}))
      if (!control || control.closest('.early') || ${SHELL}.getAnimations().length) return
      const { x, y, width, height } = control.getBoundingClientRect()
      return { x, y, w: width, h: height }
    })()`)
    return { x: x + w / 2, y: y + h / 2 }
  }

  async click(name: string, count = 1): Promise<void> {
    const { x, y } = await this.place(name)
    await this.page.mouse.click(x, y, { count })
  }
}
