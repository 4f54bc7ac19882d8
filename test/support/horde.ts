// Plays Horde in the arcade's page, from its title to a second night, with a tab closed on the way.
// Time is stopped and moved by `player.step()`, so a busy machine plays the same night. The state is only read.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core'
import { createRandom, distance, type Point } from 'tickwright'
import { verify } from 'tickwright/replay'
import { bots } from '../../games/coins/horde/index.ts'
import type { Hero, Night } from '../../games/coins/horde/night/state.ts'
import { WARES } from '../../games/coins/horde/setup.ts'
import type { Horde } from '../../games/coins/horde/state.ts'
import coins from '../../games/coins/index.ts'
import { patientClose } from './closing.ts'
import { type Controller, type Hands, keys, step, touch, twoPads } from './horde-hands.ts'
import { button } from './ui.ts'
import { DESKTOP, PORTRAIT } from './visits.ts'

/** Each way to play, and the screen that it is played on. */
export const WAYS: Record<string, { hands: Hands; screen: BrowserContextOptions }> = {
  keys: { hands: keys, screen: DESKTOP },
  touch: { hands: touch, screen: PORTRAIT },
  pads: { hands: twoPads, screen: DESKTOP },
}

const NAME = 'Ada'
const WARE = WARES.heart
/** Ticks from one look at the night to the next. */
const GLANCE = 24
/** Ticks in which any fade ends. */
const FADE = 70
const STILL: Point = { x: 0, y: 0 }

/** Stops time before the first tick of a page. */
const STOP_TIME = `Object.defineProperty(window, 'player', { configurable: true, set(player) {
  player.speed = 0
  Object.defineProperty(window, 'player', { value: player })
} })`

/** A hero who stood both before and after a move must be walking the way that its own device points. */
function checkObeyed(before: Hero, { seat, present, health, stride }: Hero, way: Point): void {
  assert(present, `Seat ${seat} is empty.`)
  if (before.health && health) assert(distance(stride, way) < 0.6, `Seat ${seat} does not obey its device.`)
}

/** One tab, and those who play in it. */
class Tab {
  readonly page: Page
  readonly controller: Controller
  readonly #random = createRandom(1)
  readonly #pictures: string | undefined

  constructor(page: Page, controller: Controller, pictures: string | undefined) {
    this.page = page
    this.controller = controller
    this.#pictures = pictures
  }

  async read<T = number>(path: string): Promise<T> {
    return JSON.parse(await this.page.evaluate(`JSON.stringify(player.run.${path} ?? null)`))
  }

  async photograph(name: string): Promise<void> {
    if (this.#pictures)
      await this.page.screenshot({ path: join(this.#pictures, `${name}.png`), animations: 'disabled' })
  }

  /** Lets time pass until something is on show. */
  async see(target: Locator): Promise<Locator> {
    for (let tries = 0; !(await target.count()); tries++) {
      assert(tries < 300, `${target} never came`)
      await step(this.page, 10)
    }
    return target
  }

  /** Chooses a button of the game's, and lets what follows it happen. */
  async choose(name: string | RegExp, seat = 0): Promise<void> {
    await this.controller.choose(await this.see(button(this.page, name)), seat)
    await step(this.page, FADE)
  }

  /** Plays until the night is `enough`: well, or else by standing still. Picks the cards that are dealt. */
  async fight(enough: (night: Night) => unknown, well: boolean): Promise<Night> {
    const { page, controller } = this
    let state = await this.read<Horde>('state')
    for (;;) {
      const night = state.night!
      const stop = night.offer || enough(night)
      const heroes = night.heroes.slice(0, controller.seats)
      const ways = heroes.map(({ seat }) => (well && !stop ? this.#wayOf(state, seat) : STILL))
      await controller.walk(ways)
      if (night.offer) await this.#pick(night.offer)
      else if (stop) return night
      else {
        assert(!night.outcome, `The night ended too soon, with ${night.coins} coins.`)
        await page.evaluate(`for (let i = 0; i < ${well ? GLANCE : 600}; i++) {
          player.step()
          if (player.run.state.night.offer || player.run.state.night.outcome) break
        }`)
      }
      state = await this.read<Horde>('state')
      if (!stop) for (const hero of heroes) checkObeyed(hero, state.night!.heroes[hero.seat], ways[hero.seat])
    }
  }

  #wayOf(state: Horde, seat: number): Point {
    const { down = [] } = bots.expert(state, { seat, random: this.#random, tick: 0 } as never)
    const axis = (less: string, more: string): number => +down.includes(more) - +down.includes(less)
    return { x: axis('left', 'right'), y: axis('up', 'down') }
  }

  /** Takes the last card, which is not the one with the focus. */
  async #pick({ seat, cards }: NonNullable<Night['offer']>): Promise<void> {
    const { page, controller } = this
    const held = `state.night.heroes[${seat}].cards.${cards.at(-1)}`
    const before = await this.read(held)
    await step(page, 30)
    await this.photograph(`4-cards-${seat}`)
    await controller.choose(
      page
        .getByRole('group', { name: /^Level/ })
        .getByRole('button')
        .last(),
      seat,
    )
    await step(page, 2)
    assert.equal(await this.read(held), before + 1)
  }
}

/** Gives the health that a new player's hero starts with. */
async function beginNight(tab: Tab): Promise<number> {
  const { page, controller } = tab
  await tab.see(button(page, 'Start'))
  assert.equal(await button(page, 'Continue').count(), 0)
  for (let seat = 0; seat < controller.seats; seat++) await controller.join(seat)
  await step(page)
  await tab.photograph('1-title')
  await tab.choose('Start')
  await controller.sign(await tab.see(page.getByRole('textbox', { name: 'Name' })))
  await step(page, 10)
  await tab.photograph('2-name')
  await tab.choose('Light the lamp')
  const health = await tab.read('state.night.heroes[0].health')
  await tab.fight(({ level }) => level > 2, true)
  await tab.photograph('3-night')
  return health
}

/** Chooses Continue in a new tab, which must bring back the very moment that was `left`. */
async function continueNight(tab: Tab, left: number[]): Promise<void> {
  const { page, controller } = tab
  const offered = await tab.see(button(page, 'Continue'))
  await controller.join(0)
  await tab.photograph('5-continue')
  await controller.choose(offered)
  await step(page, 2)
  await page.getByRole('dialog', { name: 'Paused' }).waitFor()
  assert.deepEqual([await tab.read('tick'), await tab.read('hash()')], left)
  for (let seat = 1; seat < controller.seats; seat++) await controller.join(seat)
  await tab.photograph('6-paused')
  await controller.choose(button(page, 'Resume'))
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

/** Earns the price of the ware, falls, and saves the replay, which must verify. */
async function endNight(tab: Tab): Promise<{ night: Night; replay: Uint8Array<ArrayBuffer> }> {
  const { page } = tab
  await tab.fight(({ coins }) => coins >= WARE.prices[0], true)
  const night = await tab.fight(({ outcome }) => outcome, false)
  await tab.see(button(page, 'Done'))
  await step(page, FADE)
  await tab.photograph('7-result')
  const [download] = await Promise.all([page.waitForEvent('download'), tab.choose('Save replay')])
  const replay = new Uint8Array(readFileSync(await download.path()))
  const proved = await verify(coins, replay, { progress: {} })
  const state = proved.state as Horde
  assert.deepEqual([proved.score, state.mine.name], [await tab.read('score'), NAME])
  assert.deepEqual(JSON.parse(JSON.stringify(state.night)), night)
  await tab.choose('Done')
  return { night, replay }
}

async function shopAndReturn(tab: Tab, { coins }: Night, health: number): Promise<void> {
  const { page, controller } = tab
  await tab.choose('Shop')
  await tab.see(page.getByText(`Still with us, ${NAME}?`))
  const ware = new RegExp(`^${WARE.name} 0`)
  await tab.choose(ware)
  await tab.see(page.getByText(WARE.pitch))
  await tab.choose(ware)
  await tab.photograph('8-shop')
  await tab.choose('Leave')
  await tab.see(button(page, 'Start'))
  assert.equal(await button(page, 'Continue').count(), 0)
  await tab.choose('Start')
  const { mine, night } = await tab.read<Horde>('state')
  assert.deepEqual([mine.bank, mine.nights, night?.owned], [coins - WARE.prices[0], 1, { heart: 1 }])
  const playing = night!.heroes.filter(({ present }) => present)
  assert.deepEqual(
    playing.map((hero) => hero.health),
    Array(controller.seats).fill(health + 20),
  )
  await tab.fight(({ coins }) => coins, true)
  await tab.photograph('9-second-night')
}

/**
 * Plays Horde in the arcade at `url`, in a context with nothing stored, and gives the replay of the first night.
 * With a folder for `pictures`, it photographs each screen.
 */
export async function playHorde(
  context: BrowserContext,
  url: string,
  hands: Hands,
  pictures?: string,
): Promise<Uint8Array<ArrayBuffer>> {
  await context.addInitScript(STOP_TIME)
  const open = async (seed: number): Promise<Tab> => {
    const page = await context.newPage()
    await page.goto(`${url}coins/?mode=horde&seed=${seed}`)
    await page.waitForFunction('window.player?.ready.then(() => player.saves.ready).then(() => true)')
    return new Tab(page, await hands(page), pictures)
  }
  const first = await open(1)
  const close = await patientClose(first.page)
  const health = await beginNight(first)
  const left = [await first.read('tick'), await first.read('hash()')]
  await close()

  const second = await open(2)
  await continueNight(second, left)
  const { night, replay } = await endNight(second)
  await shopAndReturn(second, night, health)
  return replay
}
