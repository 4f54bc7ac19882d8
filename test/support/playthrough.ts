// Plays each of the arcade's games to its end with real input events, in any browser that can be driven.
// Time is stopped and moved by `player.step()`, so a busy machine plays the same rounds.
import assert from 'node:assert/strict'
import { PNG } from 'pngjs'
import type { Point } from 'tickwright'
import { verify } from 'tickwright/replay'
import { readChallenge } from '../../src/shell/link.ts'
import { RUN_OUT } from './arcade.ts'

/** What Playwright's and Puppeteer's pages have in common. */
export interface Tab {
  goto(url: string): Promise<unknown>
  evaluate(script: string): Promise<unknown>
  screenshot(settings: { clip: Point & { width: number; height: number } }): Promise<Uint8Array>
  keyboard: Record<'down' | 'up' | 'press', (key: never) => Promise<void>>
  mouse: Record<'move' | 'click', (x: number, y: number) => Promise<void>>
}

/** A player's devices. Places are in the page's pixels. */
export interface Hands {
  /** Holds these actions, and lets go of the rest. */
  hold(actions: string[]): Promise<void>
  /** Brings the pointer to a place. */
  reach(at: Point): Promise<void>
  click(at: Point): Promise<void>
  /** Does what the main button of the open panel does. */
  confirm(): Promise<void>
}

const KEYS: Record<string, string> = {
  left: 'KeyA',
  right: 'ArrowRight',
  up: 'KeyW',
  down: 'ArrowDown',
  fire: ' ',
}
const SHELL = `document.querySelector('tickwright-shell')?.shadowRoot`

export function keysAndMouse({ keyboard, mouse }: Tab): Hands {
  let held: string[] = []
  return {
    async hold(actions) {
      for (const action of held) if (!actions.includes(action)) await keyboard.up(KEYS[action] as never)
      for (const action of actions) if (!held.includes(action)) await keyboard.down(KEYS[action] as never)
      held = actions
    },
    reach: ({ x, y }) => mouse.move(x, y),
    click: ({ x, y }) => mouse.click(x, y),
    confirm: () => keyboard.press('Enter' as never),
  }
}

/** Waits until a script gives something truthy, and returns that. */
export async function until<T>(tab: Pick<Tab, 'evaluate'>, script: string): Promise<T> {
  for (const end = Date.now() + 60_000; Date.now() < end; ) {
    const value = await tab.evaluate(script)
    if (value) return value as T
    await new Promise((resolve) => setTimeout(resolve, 25))
  }
  throw new Error(`This never came true: ${script}`)
}

/** One game's page, and what can be asked of it. */
class Visit {
  readonly tab: Tab
  readonly hands: Hands

  constructor(tab: Tab, hands: Hands) {
    this.tab = tab
    this.hands = hands
  }

  read<T = number>(path: string): Promise<T> {
    return this.tab.evaluate(`player.run.${path}`) as Promise<T>
  }

  async step(ticks = 1): Promise<void> {
    await this.tab.evaluate(`for (let i = 0; i < ${ticks}; i++) player.step()`)
  }

  /** Where something in the state, or a point of the game, is in the page. */
  place(path: string | Point): Promise<Point> {
    const thing = typeof path === 'string' ? `player.run.state.${path}` : JSON.stringify(path)
    return this.tab.evaluate(`(({ x, y }, box, [w, h]) => ({ x: box.x + (x * box.width) / w, y: box.y + (y * box.height) / h }))(
      ${thing}, player.field.getBoundingClientRect(), player.run.game.size)`) as Promise<Point>
  }

  /** Starts at the prompt, and checks that the game is drawn. */
  async start(url: string): Promise<void> {
    await this.tab.goto(url)
    await until(this.tab, `window.player?.ready.then(() => { player.speed = 0; return true })`)
    await this.hands.confirm()
    await until(this.tab, '!player.paused')
    // For a moment, the place where Play was takes no press.
    await until(this.tab, `!${SHELL}.querySelector('.shield')`)
    await this.step()
    await this.tab.evaluate(
      'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
    )
    const clip = await this.tab.evaluate(`(({ x, y, width, height }) =>
      ({ x: x + 16, y: y + 16, width: width - 32, height: height - 32 }))(player.field.getBoundingClientRect())`)
    const { data } = PNG.sync.read(Buffer.from(await this.tab.screenshot({ clip: clip as never })))
    const colours = new Set(new Uint32Array(Uint8Array.from(data).buffer))
    assert(colours.size > 10, `${url} shows only ${colours.size} colours`)
  }

  /** Ends the round, proves its challenge link in Node if it has a score, and starts another. */
  async finish(id: string): Promise<void> {
    await this.hands.hold([])
    await this.tab.evaluate(RUN_OUT)
    const ticks = await this.read('tick')
    const end = await until<string>(this.tab, `${SHELL}.querySelector('[role=dialog]')?.textContent`)
    if (await this.read('game.score !== undefined')) await this.#prove(id, end, ticks)
    else {
      assert.match(end, /wins with 5 hits/)
      await until(this.tab, `${SHELL}.querySelector('.panel:not(.early)') !== null`)
    }
    await this.tab.evaluate('void (window.ended = player.run)')
    await this.hands.confirm()
    // With time running again, the new round moves by itself.
    await until(this.tab, 'player.run !== ended && (player.speed = 1) && player.run.tick > 2')
  }

  async #prove(id: string, end: string, ticks: number): Promise<void> {
    const score = await this.read('score')
    assert(score > 0, `${id} scored nothing`)
    assert.match(end, /Score .*personal best/)
    await this.#press('Challenge')
    const link = await until<string>(this.tab, `${SHELL}.querySelector('input[readonly]')?.value`)
    const { default: game } = await import(`../../games/${id}/index.ts`)
    const proved = await verify(game, readChallenge(new URL(link).hash).bytes)
    assert.deepEqual([proved.score, proved.ticks], [score, ticks])
    await this.#press('Done')
  }

  async #press(name: string): Promise<void> {
    const script = `(() => {
      const button = [...${SHELL}.querySelectorAll('.panel:not(.early) button')].find((b) => b.textContent === '${name}')
      const box = !${SHELL}.getAnimations().length && button?.getBoundingClientRect()
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }
    })()`
    await this.hands.click(await until(this.tab, script))
  }
}

async function catchDots(visit: Visit, dot: string): Promise<void> {
  for (let caught = 1; caught <= 3; caught++) {
    const before = await visit.read('score')
    await visit.hands.reach(await visit.place(dot))
    await visit.step()
    assert((await visit.read('score')) > before, `catch ${caught} did not count`)
  }
}

/** How to score in each game, given the address of its page. */
const PLAYS: Record<string, (visit: Visit, address: string) => Promise<void>> = {
  async dot(visit, address) {
    await visit.start(address)
    await catchDots(visit, 'blue')
    await visit.hands.hold([])
    await visit.start(`${address}&mode=sprint`)
    await catchDots(visit, 'dot')
  },
  async coins(visit, address) {
    await visit.start(address)
    while (!(await visit.read('score'))) {
      const [player, coin] = [
        await visit.read<Point>('state.player'),
        await visit.read<Point>('state.coins[2]'),
      ]
      const [x, y] = [coin.x + 20 - player.x, coin.y + 20 - player.y]
      const across = Math.abs(x) > Math.abs(y)
      await visit.hands.hold([across ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'])
      await visit.step(Math.ceil(Math.abs(across ? x : y) / 3))
      assert(!(await visit.read('over')), 'the player never reached a coin')
    }
  },
  async asteroids(visit, address) {
    await visit.start(`${address}&mode=arcade`)
    const angle = await visit.read('state.ship.angle')
    await visit.hands.hold(['right', 'fire'])
    await visit.step(10)
    assert.equal((await visit.read('state.ship.angle')).toFixed(6), (angle + 0.5).toFixed(6))
    await visit.step(600)
  },
  async 'asteroids duel'(visit, address) {
    await visit.start(`${address}&mode=duel`)
    const angle = await visit.read('state.pilots[0].ship.angle')
    await visit.hands.hold(['right'])
    await visit.step(10)
    assert.equal((await visit.read('state.pilots[0].ship.angle')).toFixed(6), (angle + 0.5).toFixed(6))
  },
  async gallery(visit, address) {
    await visit.start(address)
    for (let shots = 1; !(await visit.read('over')); shots++) {
      await visit.hands.click(await visit.place('targets[0]'))
      await visit.step()
      assert.deepEqual([await visit.read('state.shots'), await visit.read('state.hits')], [shots, shots])
      if (!(await visit.read('state.targets.length'))) break
    }
  },
  async 'gallery cans'(visit, address) {
    await visit.start(`${address}&mode=cans`)
    const cans = `state.stall.world.bodies.filter(({ kind }) => kind === 'can').length`
    const before = await visit.read(cans)
    await visit.hands.click(await visit.place({ x: 530, y: 350 }))
    await visit.step(120)
    assert.equal(await visit.read('score'), 1)
    assert((await visit.read(cans)) < before, 'no can fell')
    // The other balls go wide, all in one script.
    await visit.tab.evaluate(`for (let i = 0; i < 30000 && !player.run.over; i++) {
      for (const type of ['down', 'up']) player.point({ type, x: 160, y: 520 })
      for (let tick = 0; tick < 20; tick++) player.step()
    }`)
  },
}

/** Each game's id, followed by a mode that is played apart. */
export const GAMES: string[] = Object.keys(PLAYS)

/** Plays a game of the arcade at `url` from its prompt, through its end screen, into a second round. */
export async function playThrough(
  tab: Tab,
  hands: Hands,
  url: string,
  name: string,
  renderer: string,
): Promise<void> {
  const [id] = name.split(' ')
  const visit = new Visit(tab, hands)
  await PLAYS[name](visit, `${url}${id}/?seed=1&renderer=${renderer}`)
  assert.equal(await tab.evaluate('player.renderer'), renderer)
  await visit.finish(id)
}
