// The three ways to play Horde: each sends real input events to a page, and nothing else.
import type { Locator, Page } from 'playwright-core'
import type { Point } from 'tickwright'
import { flickPad, PLUG_PAD, pass } from './ui.ts'

/** The players' devices, in one tab. */
export interface Controller {
  /** How many play. */
  readonly seats: number
  /** Takes a seat, as a pad must. */
  join(seat: number): Promise<void>
  /** Walks each seat's hero one way until told otherwise: −1, 0 or 1 on each axis. */
  walk(ways: Point[]): Promise<void>
  /** Chooses a button of a menu, or of the shell. */
  choose(target: Locator, seat?: number): Promise<void>
  /** Writes "Ada" in a field. */
  sign(field: Locator): Promise<void>
}

/** Makes a controller for a tab. */
export type Hands = (page: Page) => Promise<Controller>

/** Runs some ticks of a page whose time is stopped, and waits until they are drawn. */
export async function step(page: Page, ticks = 1): Promise<void> {
  await page.evaluate(`for (let i = 0; i < ${ticks} && !player.paused; i++) player.step()`)
  await pass(page)
}

/** Moves the focus to a target by presses of the arrow that points to it. */
async function steerTo(target: Locator, press: (way: string) => Promise<void>): Promise<void> {
  for (let presses = 0; presses < 20; presses++) {
    const way = await target.evaluate((element) => {
      const active = (element.getRootNode() as Document).activeElement
      if (active === element) return
      const to = element.getBoundingClientRect()
      const from = active?.getBoundingClientRect()
      if (!from || to.top >= from.bottom) return 'Down'
      return to.bottom <= from.top ? 'Up' : to.left < from.left ? 'Left' : 'Right'
    })
    if (!way) return
    await press(way)
    await step(target.page())
  }
  throw new Error(`The focus never came to ${target}.`)
}

export const keys: Hands = async (page) => {
  const { keyboard } = page
  let held: string[] = []
  const reach = (target: Locator) => steerTo(target, (way) => keyboard.press(`Arrow${way}`))
  return {
    seats: 1,
    async join() {},
    async walk([{ x, y }]) {
      const down = [['KeyA', '', 'KeyD'][x + 1], ['KeyW', '', 'KeyS'][y + 1]].filter(Boolean)
      for (const key of held) if (!down.includes(key)) await keyboard.up(key)
      for (const key of down) if (!held.includes(key)) await keyboard.down(key)
      held = down
    },
    async choose(target) {
      if (await target.evaluate((element) => element.localName !== 'button')) await reach(target)
      await keyboard.press('Enter')
    },
    async sign(field) {
      await reach(field)
      await keyboard.type('Ada')
    },
  }
}

async function middleOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

export const touch: Hands = async (page) => {
  const cdp = await page.context().newCDPSession(page)
  let stick: Point | undefined
  const tap = async (target: Locator): Promise<void> => {
    const { x, y } = await middleOf(target)
    await page.touchscreen.tap(x, y)
  }
  return {
    seats: 1,
    async join() {},
    async walk([{ x, y }]) {
      if (!x && !y) {
        if (stick) await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
        stick = undefined
        return
      }
      const type = stick ? 'touchMove' : 'touchStart'
      stick ??= await middleOf(page.locator('[data-stick]'))
      const touchPoints = [{ x: stick.x + x * 44, y: stick.y + y * 44 }]
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints })
    },
    choose: tap,
    async sign(field) {
      await tap(field)
      await step(page)
      // A phone's keyboard gives text, and no keys.
      await page.keyboard.insertText('Ada')
    },
  }
}

export const twoPads: Hands = async (page) => {
  await page.evaluate(`${PLUG_PAD}
    window.pads = [pad, { ...structuredClone(pad), index: 1 }]
    navigator.getGamepads = () => pads`)
  const tap = async (seat: number, ...names: string[]): Promise<void> => {
    await page.evaluate(`void (pad = pads[${seat}])`)
    await flickPad(page, ...names)
  }
  const choose = async (target: Locator, seat = 0): Promise<void> => {
    await steerTo(target, (way) => tap(seat, way))
    await tap(seat, 'A')
  }
  return {
    seats: 2,
    join: (seat) => tap(seat, 'A'),
    async walk(ways) {
      await page.evaluate(`${JSON.stringify(ways)}.forEach(({ x, y }, i) => { pads[i].axes = [x, y, 0, 0] })`)
      await pass(page)
    },
    choose,
    async sign(field) {
      await choose(field)
      await tap(0, 'Right', 'Right', 'Down', 'Down', 'Down', 'Right', 'A')
    },
  }
}
