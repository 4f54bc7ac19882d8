// A page in Chromium plays a client in Node, through a real server.
import type { Page } from 'playwright-core'
import { connect, type Match } from 'tickwright/online'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { shoot, useRig } from '../../../test/support/rig.ts'
import { bundle } from '../../../test/support/serve.ts'
import { type TestServer, testServer } from '../../../test/support/server.ts'
import game from '../../../test/support/shown-game.ts'
import { PLUG_PAD } from '../../../test/support/ui.ts'

const open = useRig({
  '/shown.js': await bundle(`
    import { mount } from 'tickwright/browser'
    import { connect, showMatch } from 'tickwright/online'
    import game, { seen } from './test/support/shown-game.ts'

    let framed = Infinity
    const frame = () => {
      framed = performance.now()
      if (!document.hidden) frames()
    }
    // What the server says can be held back, so that the page has to guess.
    let held, unsent
    class Slow extends WebSocket {
      send(data) {
        if (unsent) unsent.push(() => super.send(data))
        else super.send(data)
      }
      set onmessage(hear) {
        super.onmessage = hear && ((event) => {
          // After a hitch the frame comes first, or the match takes the player to be away and plays no effects.
          if (performance.now() - framed > 100) frame()
          if (held) held.push(() => hear(event))
          else hear(event)
        })
      }
    }
    window.hold = () => (held = [])
    window.release = () => {
      for (const deliver of held) deliver()
      held = undefined
    }
    window.mute = () => (unsent = [])
    window.unmute = () => {
      for (const send of unsent) send()
      unsent = undefined
    }
    window.hide = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }
    window.enter = async (url, settings) => {
      const player = mount(game, document.querySelector('#game'), { renderer: 'canvas' })
      const match = await connect(url, { WebSocket: Slow }).join(game, settings)
      const events = []
      for (const name of ['start', 'over', 'error']) player.on(name, () => events.push(name))
      Object.assign(window, { player, match, seen, events, off: showMatch(player, match), showMatch })
      setInterval(frame, 16)
    }`),
})

let server: TestServer
beforeAll(async () => {
  server = await testServer(['test/support/shown-game.ts'])
})
afterAll(() => server?.close())

function until<Value>(read: () => Value) {
  return expect.poll(read, { interval: 20 })
}

async function enter(page: Page, settings: object): Promise<void> {
  await page.evaluate(`import('/shown.js').then(() => enter('${server.url}', ${JSON.stringify(settings)}))`)
}

/** A match in which the client in Node has the first seats, and the page the next. */
async function meet(settings: object = {}, rivalSeats = 1) {
  const page = await open()
  const rival: Match = await connect(server.url, { WebSocket }).join(game, {
    ready: false,
    seats: rivalSeats,
  })
  const commands: unknown[] = []
  const timer = setInterval(() => rival.step({ commands: commands.splice(0) }), 16)
  onTestFinished(() => {
    clearInterval(timer)
    rival.leave()
  })
  await enter(page, { room: rival.room, ...settings })
  rival.setReady(true)
  await until(() => page.evaluate('player.run.tick')).toBeGreaterThan(5)
  return {
    page,
    rival,
    say: (...said: unknown[]) => commands.push(...said),
    /** A seat as the client in Node has it. */
    seat: (index: number) => rival.run.state.seats[index],
    /** Waits until the page has confirmed all that either client has done so far. */
    async settle() {
      const word = Math.random()
      commands.push(word)
      // The sender only guesses a command's tick. Another client has it from the server.
      await until(() => page.evaluate('player.run.state.seats[0].said')).toContain(word)
      const tick = await page.evaluate<number>('player.run.tick')
      await until(() => page.evaluate('match.confirmed.tick')).toBeGreaterThan(tick + 10)
    },
  }
}

test("every device and send feed the page's seat with its own bindings, and a pause lets go of a match that goes on", async () => {
  const { page, rival, seat } = await meet()
  const holds = (held: string) => until(() => seat(1).held).toBe(held)
  await page.evaluate(`${PLUG_PAD}; player.bindings = { fire: ['KeyF'] }`)
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.down('KeyD')
  await page.keyboard.down('KeyF')
  await holds('left,right,fire')
  for (const key of ['KeyD', 'KeyF']) await page.keyboard.up(key)
  await holds('left')
  await page.evaluate('pad.buttons[0] = { pressed: true, value: 1 }')
  await page.mouse.move(200, 200)
  await page.mouse.down()
  await holds('left,fire,pointer')
  expect(await page.evaluate('[seen.seat, player.lobby.missing]')).toEqual([1, 0])

  await page.evaluate(`player.pause(), player.send('forged', 0), player.send('hello')`)
  await holds('')
  await until(() => seat(1).said).toEqual(['hello'])
  await until(() => page.evaluate('player.run.tick')).toBeGreaterThan(rival.run.tick + 10)
  expect(seat(0)).toMatchObject({ held: '', said: [] })
  await page.evaluate('player.resume()')
  await holds('left,fire')

  expect(await page.evaluate('off(), player.run.tick - (player.step(), frames(3), player.run.tick)')).toBe(0)
  await holds('')
  await page.evaluate('player.restart().then(() => frames())')
  expect(await page.evaluate('[seen.seat, player.lobby.missing, player.online]')).toEqual([
    undefined,
    2,
    undefined,
  ])
  await expect(page.evaluate('showMatch(player, Promise.resolve(match))')).rejects.toThrow(
    'await server.join()',
  )
})

test('two players at one page take its two seats, and no third can join', async () => {
  const { page, seat } = await meet({ seats: 2 })
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.press('KeyD')
  await page.keyboard.down('KeyD')
  await page.evaluate(
    `${PLUG_PAD}; pad.buttons[0] = { pressed: true, value: 1 }; frames(); player.send('mine', 2)`,
  )
  await until(() => [seat(1).held, seat(2).held, seat(2).said]).toEqual(['left', 'right', ['mine']])
  expect(await page.evaluate('player.seats.map((seat) => seat.device)')).toEqual([
    'keyboard',
    'keyboard',
    undefined,
  ])
})

test('a correction glides, its effect plays late and once, and the end is told once', async () => {
  const { page, rival, say, settle } = await meet()
  let xs: number[] | undefined
  // A busy machine may let the page run out of guesses before the hop, which then needs no correction.
  // Or it may tell the page of the hop over a second late, when its effect is too old to play.
  while (!xs) {
    const before = rival.run.state.hoppedAt
    await page.evaluate(`seen.rings = 0, player.send('ring'), hold()`)
    say('hop', 'ring')
    await until(
      () => rival.run.state.hoppedAt > before && rival.confirmed.tick > rival.run.state.hoppedAt + 6,
    ).toBe(true)
    xs = await page.evaluate(`(() => {
      frames()
      const guessed = player.run.tick > ${rival.run.state.hoppedAt + 1}
      release()
      // Catching up may take more than one frame.
      for (let i = 0; i < 99 && player.run.state.hoppedAt === ${before}; i++) frames(1, 20)
      const timely = player.run.tick - player.run.state.hoppedAt <= 60
      seen.xs = seen.xs.slice(-1)
      frames(6, 20)
      return guessed && timely && player.run.state.hoppedAt > ${before} ? seen.xs : undefined
    })()`)
    await settle()
  }
  const to = rival.run.state.seats[0].box.x
  const from = 100 - to
  expect(xs).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1, 1].map((share) => expect.closeTo(from + (to - from) * share)))
  const shot = await shoot(page, '#game')
  expect([shot.at(to + 10, 30), shot.at(from + 10, 30)]).toEqual([
    [255, 0, 0],
    [0, 0, 0],
  ])
  expect(await page.evaluate('seen.rings')).toBe(2)

  await page.evaluate(`events.length = 0, hold(), player.send('end')`)
  await until(() => rival.phase).toBe('over')
  expect(await page.evaluate('frames(), events')).toEqual([])
  await page.evaluate('release()')
  await until(() => page.evaluate('events')).toEqual(['over'])
  await page.evaluate('frames(10), match.rematch()')
  rival.rematch()
  await until(() => page.evaluate('player.run.over || player.run.tick < 3 || events')).toEqual([
    'over',
    'start',
  ])
})

test("keep adds to the player's own progress when it is confirmed, overwrites none, and is not repeated by a reload", async () => {
  const { page, rival, seat, say, settle } = await meet()
  const key = 'tickwright:1:shown:progress:'
  const stored = () => page.evaluate(`['coins', 'best', 'met'].map((name) => localStorage['${key}' + name])`)
  await page.evaluate(
    `localStorage['${key}coins'] = 100, localStorage['${key}best'] = 50, hold(), player.send('earn')`,
  )
  await until(() => seat(1).said).toEqual(['earn'])
  expect(await stored()).toEqual(['100', '50', undefined])
  await page.evaluate('release()')
  say('earn')
  await settle()
  expect(await stored()).toEqual(['110', '50', 'true'])
  await page.reload()
  await enter(page, { room: rival.room })
  await until(() => page.evaluate('match.phase')).toBe('playing')
  await settle()
  expect(await stored()).toEqual(['110', '50', 'true'])
  say('earn')
  await until(stored).toEqual(['115', '50', 'true'])
})

test('a hidden tab lets go, and catches up on its return', async () => {
  const { page, rival, seat, say } = await meet()
  await page.evaluate(`player.seats[0].bot = (_, { seat }) => ({ down: [['left', 'right'][seat]] })`)
  await until(() => seat(1).held).toBe('right')
  await page.evaluate('hide(true)')
  await until(() => seat(1).held).toBe('')
  say('hop')
  await until(() => rival.run.state.hoppedAt && rival.run.tick - rival.run.state.hoppedAt).toBeGreaterThan(45)
  await page.evaluate('hide(false)')
  await until(() => seat(1).held).toBe('right')
  await until(() => page.evaluate('seen.xs.at(-1)')).toBe(80)
})

test("menus and rumble of the page's seat reach it, and those of another do not", async () => {
  const { page, rival, say, settle } = await meet()
  await page.evaluate(`${PLUG_PAD}
    window.rumbles = 0
    pad.vibrationActuator = { playEffect: async () => rumbles++, reset: async () => {} }
    pad.buttons[14] = { pressed: true, value: 1 }`)
  say('menu', 'thump')
  await settle()
  expect(await page.evaluate(`[rumbles, document.querySelectorAll('#game input').length]`)).toEqual([0, 0])
  await page.evaluate(`player.send('thump'), player.send('menu')`)
  await until(() => page.evaluate('[rumbles, document.activeElement.localName]')).toEqual([1, 'input'])
  // Letters that come late to the server are taken back by each correction, and must stay in the field.
  await page.evaluate(
    `mute(), (window.lengths = []), player.on('draw', () => lengths.push(document.activeElement.value.length))`,
  )
  await page.keyboard.type('Ada', { delay: 100 })
  const lengths: number[] = await page.evaluate('unmute(), lengths')
  expect(lengths).toEqual([...lengths].sort())
  await until(() => rival.run.state.menu.items[0].value).toBe('Ada')
  await page.getByRole('button', { name: 'Go' }).dispatchEvent('click')
  await until(() => rival.run.state.answers.at(-1)).toBe('1 Go')
})

test('a spectator has no seat, and stores nothing', async () => {
  const { page, rival, say, settle } = await meet({ seats: 0 }, 2)
  await page.keyboard.down('ArrowLeft')
  await page.evaluate(`player.send('hello')`)
  say('earn', 'menu', 'ring')
  await settle()
  const left = `[seen.seat, seen.rings, localStorage['tickwright:1:shown:progress:coins'], document.querySelector('#game input')]`
  expect(await page.evaluate(left)).toEqual([undefined, 1, undefined, null])
  expect(rival.run.state.seats.flatMap(({ held, said }) => [held, ...said]).join()).not.toMatch(/left|hello/)
})
