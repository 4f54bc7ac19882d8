import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { useRig } from '../../../test/support/rig.ts'
import { bundle } from '../../../test/support/serve.ts'

const open = useRig({
  '/presses.js': await bundle(
    `import * as presses from './src/browser/input/presses.ts'; window.presses = presses`,
  ),
})

const A = 0
const LEFT = 14
const RIGHT = 15

/** A pad: the buttons that it holds, and its model. */
type Pad = { held?: number[]; id?: string; axes?: number[] } | null

interface Table {
  page: Page
  /** Runs a frame with these pads plugged in. Gives the actions held at each seat, or null for an empty one. */
  tick(...pads: Pad[]): Promise<(string | null)[]>
  /** Presses a button of one of `count` pads, and lets it go. */
  join(index: number, count?: number): Promise<void>
  devices(): Promise<(string | undefined)[]>
}

// No browser can be given a real pad from outside, so `getGamepads` is replaced by one of the specified shape.
async function table(more: object, settings: object = {}): Promise<Table> {
  const page = await open(settings)
  await page.evaluate(async (more) => {
    window.rumbles = []
    window.plug = (pads) => {
      navigator.getGamepads = () =>
        pads.map(
          (pad, index) =>
            pad && {
              index,
              id: pad.id ?? 'Pad',
              connected: true,
              mapping: 'standard',
              axes: pad.axes ?? [0, 0, 0, 0],
              buttons: Array.from({ length: 17 }, (_, i) => ({ value: +!!pad.held?.includes(i) })),
              vibrationActuator: {
                playEffect: async (type, effect) => rumbles.push({ index, type, ...effect }),
                reset: async () => rumbles.push({ index, type: 'reset' }),
              },
            },
        )
    }
    const controls = { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], fire: ['Space'] }
    const game = tw.defineGame({
      id: 'table',
      size: [400, 300],
      controls,
      effects: { hit: tw.rumble({ strong: 1, weak: 0.5, seconds: 4 }), step: tw.rumble({ strong: 0.1 }) },
      init: () => ({ held: [], log: [] }),
      update(state, { players, emit }) {
        state.held = players.map(({ input, present }) =>
          present
            ? Object.keys(controls)
                .filter((action) => input.down(action))
                .join()
            : null,
        )
        players.forEach(({ input, pointer, commands }, seat) => {
          for (const what of [...input.presses, ...pointer.presses.map(() => 'click'), ...commands])
            state.log.push(`${seat} ${what}`)
          if (input.pressed('fire') || commands.includes('hit')) emit('hit', { x: 0, y: 0, seat })
          if (commands.includes('quake')) emit('hit')
          if (commands.includes('step')) emit('step')
        })
      },
      draw() {},
      ...more,
    })
    await start(game, { renderer: 'canvas' })
  }, more)
  const tick: Table['tick'] = (...pads) =>
    page.evaluate((pads) => {
      plug(pads)
      frames()
      return player.run.state.held
    }, pads)
  return {
    page,
    tick,
    async join(index, count = 2) {
      await tick(...Array.from({ length: count }, (_, i) => ({ held: i === index ? [A] : [] })))
      await tick(...Array.from({ length: count }, () => ({})))
    },
    devices: () => page.evaluate(() => player.seats.map((seat) => seat.device)),
  }
}

const logOf = (page: Page): Promise<string[]> => page.evaluate(() => player.run.state.log)
const WASD = { players: [1, 3], keyboards: [{ left: ['KeyA'], right: ['KeyD'], fire: ['KeyF'] }] }

test('two pads take seats 0 and 1 after a click, keep them for the next round, and the replay verifies', async () => {
  const { page, tick, join } = await table({ players: [1, 4] })
  await page.mouse.click(100, 100)
  expect(await tick({}, {})).toEqual(['', null, null, null])
  await tick({}, { held: [A] })
  // The press that joins does nothing else, however long it is held.
  expect(await tick({}, { held: [A] })).toEqual(['', null, null, null])
  await join(0)
  expect(await tick({ held: [LEFT] }, { held: [RIGHT, A] })).toEqual(['right,fire', 'left', null, null])
  expect(await logOf(page)).toEqual(['0 click', '0 fire', '0 right', '1 left'])

  await page.evaluate(() => player.restart())
  expect(await tick({ held: [RIGHT] }, {})).toEqual(['', 'right', null, null])
  await page.evaluate(() => {
    player.send('hello', 1)
    player.seats[3].bot = (_, { random }) => ({ down: [random.pick(['left', 'right'])] })
    frames(20)
    player.seats[0].leave()
    frames(400)
  })
  expect(await logOf(page)).toContain('1 hello')
  const [verified, hash] = await page.evaluate(async () => [
    await tw.verify(player.game, await tw.record(player.run).bytes()),
    player.run.hash(),
  ])
  expect(verified).toMatchObject({ hash })
})

test('one person who clicks and types is one player, whose mouse follows the keys', async () => {
  const { page, tick, join, devices } = await table({ players: [1, 3] })
  await join(0, 1)
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.down('ArrowLeft')
  expect(await tick({})).toEqual(['', '', null])
  await page.keyboard.press('Space')
  await page.mouse.click(100, 100)
  await tick({})
  expect(await logOf(page)).toEqual(['1 fire', '1 click'])
  expect(await devices()).toEqual(['pad', 'keyboard', undefined])
})

test('the first key of someone who plays alone acts, unless it joins in a pause', async () => {
  const { page, tick, devices } = await table(WASD)
  await page.keyboard.down('ArrowRight')
  await page.keyboard.down('KeyA')
  expect(await tick()).toEqual(['right', '', null])
  await page.evaluate(() => {
    for (const seat of player.seats) seat.leave()
    player.pause()
  })
  await page.keyboard.down('Space')
  await page.evaluate(() => player.resume())
  expect(await tick()).toEqual(['', null, null])
  expect(await devices()).toEqual(['keyboard', undefined, undefined])
})

test('a finger on the on-screen controls is a player, whom the keyboard joins and a pad does not', async () => {
  const { page, tick, join, devices } = await table({ players: [1, 3] }, { hasTouch: true, isMobile: true })
  await page.tap('[data-action=fire]')
  await page.keyboard.press('ArrowLeft')
  await tick()
  await join(0, 1)
  expect(await logOf(page)).toEqual(['0 fire', '0 left'])
  expect(await devices()).toEqual(['keyboard', 'pad', undefined])
})

test('parts of a keyboard take seats, but not by keys of no part, nor a pad by its stick', async () => {
  const { page, tick, devices } = await table(WASD)
  await page.keyboard.press('Enter')
  await tick({ axes: [1, 0] })
  expect(await devices()).toEqual([undefined, undefined, undefined])
  for (const key of ['KeyF', 'Space']) await page.keyboard.press(key)
  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.down(key)
  expect(await tick()).toEqual(['left', 'right', null])
  await page.evaluate(() => player.seats[0].leave())
  expect(await tick()).toEqual([null, 'right', null])
})

test('each seat has its own bindings, and those of a pad leave the keys alone', async () => {
  const { page, tick, join } = await table(WASD)
  await page.evaluate(() => {
    player.seats[1].bindings = { fire: ['PadY'] }
    player.seats[2].bindings = { fire: ['KeyK'] }
  })
  await join(0)
  await join(1)
  await page.keyboard.press('KeyA')
  await page.keyboard.down('KeyF')
  expect(await tick({ held: [3] }, { held: [A] })).toEqual(['', '', ''])
  await page.keyboard.down('KeyK')
  expect(await tick({ held: [A] }, { held: [3] })).toEqual(['fire', 'fire', 'fire'])
  expect(await page.evaluate(() => player.seats[1].controls.fire)).toEqual(['PadY', 'Space'])
})

test('time waits for the least number of players, and says so in words that can be replaced', async () => {
  const { page, tick, join } = await table({ players: [2, 2] })
  await page.evaluate(() => player.send('early'))
  await tick()
  expect(await page.textContent('[role=status]')).toContain('Waiting for 2 more players.')
  await page.evaluate(() => (player.lobby.notice = (missing) => `Encore ${missing}`))
  await join(0, 3)
  await tick({ held: [A] }, {}, {})
  expect(await page.textContent('[role=status]')).toBe('Encore 1')
  expect(await page.evaluate(() => player.run.tick)).toBe(0)
  await join(1, 3)
  await join(2, 3)
  expect(await tick({}, {}, { held: [LEFT] })).toEqual(['', ''])
  expect(await logOf(page)).toEqual(['0 early'])
  expect(await page.locator('[role=status]').count()).toBe(0)
})

test('an unplugged pad pauses the game, and gets its seat back under another index', async () => {
  const { page, tick, join } = await table({ players: [1, 3] })
  const paused = (): Promise<boolean> => page.evaluate(() => player.paused)
  await join(0, 3)
  await join(1, 3)
  // The third pad, of the same model, has been there all along.
  await tick(null, {}, {})
  await tick(null, {}, {}, { id: 'Other' })
  expect(await paused()).toBe(true)
  expect(await page.textContent('[role=status]')).toContain('Player 1’s pad is unplugged.')
  expect(await tick(null, {}, {}, null, { held: [A] })).toEqual(['', '', null])
  expect(await paused()).toBe(false)
  expect(await tick(null, {}, {}, null, { held: [LEFT] })).toEqual(['left', '', null])
})

test('another device can take the seat of an unplugged pad, and a new round frees it', async () => {
  const { page, tick, join, devices } = await table({ players: [1, 3] })
  await join(0)
  await join(1)
  await page.evaluate(() => (player.lobby.resumes = false))
  await tick({}, null)
  await page.keyboard.press('Space')
  await tick({}, {})
  expect(await devices()).toEqual(['pad', 'keyboard', undefined])
  expect(await page.evaluate(() => player.paused)).toBe(true)
  await tick()
  await page.evaluate(() => [player.resume(), player.restart()])
  expect(await tick()).toEqual([null, '', null])
})

test('a stand-in fills the game up to its least, and gives way to a person', async () => {
  const { page, tick, join, devices } = await table({ players: [3, 4] })
  await page.evaluate(() => {
    player.lobby.standIn = (_, { seat }) => ({ down: [seat === 1 ? 'left' : 'right'] })
  })
  expect(await tick()).toEqual(['', 'left', 'right', null])
  await join(0)
  await join(1)
  expect(await tick({}, {})).toEqual(['', '', 'right', null])
  expect(await devices()).toEqual(['pad', 'pad', 'bot', undefined])
  expect(await page.evaluate(() => player.source)).toBeUndefined()
})

test('rumble shakes the pad of a seat or all pads, but none for a bot or in a replay', async () => {
  const { page, tick, join } = await table({ players: [1, 3] })
  const after = (command: string, seat: number): Promise<object[]> =>
    page.evaluate(
      ([command, seat]) => {
        player.send(command, seat)
        frames()
        return rumbles.splice(0)
      },
      [command, seat],
    )
  await join(1)
  await join(0)
  await page.evaluate(() => (player.seats[2].bot = () => ({})))
  expect(await after('hit', 0)).toEqual([
    { index: 1, type: 'dual-rumble', duration: 4000, strongMagnitude: 1, weakMagnitude: 0.5 },
  ])
  expect(await after('step', 0)).toMatchObject([{ index: 0, strongMagnitude: 0.1 }])
  expect(await after('hit', 2)).toEqual([])
  expect(await after('quake', 0)).toMatchObject([{ index: 1 }, { index: 0 }])
  await page.evaluate(() => [player.pause(), player.resume()])
  expect(await after('rest', 0)).toMatchObject([{ type: 'reset' }, { type: 'reset' }])
  await page.evaluate(() => (player.source = () => ({ commands: ['quake'] })))
  await tick({}, {})
  expect(await page.evaluate(() => rumbles)).toEqual([])
  await expect(page.evaluate(() => tw.rumble({ strong: 60 }))).rejects.toThrow('rumble strong')
})

test('in a game of one every device feeds the seat at once, and the pad in use rumbles', async () => {
  const { page, tick } = await table({})
  await page.keyboard.down('ArrowRight')
  await tick({ held: [LEFT] }, {})
  expect(await tick({ held: [LEFT] }, { held: [A] })).toEqual(['left,right,fire'])
  expect(await page.evaluate(() => rumbles.splice(0))).toMatchObject([{ index: 1 }])
  await page.keyboard.up('ArrowRight')
  await tick({}, {})
  await page.keyboard.press('Space')
  await tick({}, {})
  expect(await tick()).toEqual([''])
  expect(await page.evaluate(() => [rumbles, player.paused])).toEqual([[], false])
  await page.evaluate(() => (player.seats[0].bot = () => ({ presses: ['fire'] })))
  await tick({ held: [A] })
  expect(await page.evaluate(() => rumbles)).toEqual([])
})

test('menus hear whose each press is, but not one that joins, and can keep it from the game', async () => {
  const { page, tick, join } = await table({ ...WASD, players: [1, 2] })
  await page.addScriptTag({ url: '/presses.js', type: 'module' })
  await page.evaluate(() => {
    window.heard = []
    presses.watchPresses(player, (code, _, __, seat) => heard.push(`${seat} ${code}`))
    presses.takePresses(player, (code) => code === 'PadLeft' || code === 'KeyA')
  })
  await join(0)
  for (const key of ['KeyF', 'KeyD', 'Enter', 'Space']) await page.keyboard.press(key)
  await page.keyboard.down('KeyA')
  await tick({ held: [LEFT, A] }, { held: [A] })
  expect(await tick({ held: [LEFT, A] }, { held: [A] })).toEqual(['fire', ''])
  expect(await page.evaluate(() => heard)).toEqual([
    '1 KeyD',
    '1 Enter',
    'undefined Space',
    '0 PadA',
    'undefined PadA',
  ])
})

test('a mouse button that is held when the mouse changes seat, in a pause, is let go at the old one', async () => {
  const { page, tick, join } = await table({ players: [1, 2] })
  await join(0, 1)
  await page.evaluate(() => {
    const { update } = player.game
    player.game.update = (state, context) => {
      update(state, context)
      window.down = context.players[0].pointer.down
    }
  })
  await page.mouse.move(100, 100)
  await page.mouse.down()
  await tick({})
  expect(await page.evaluate(() => down)).toBe(true)
  await page.evaluate(() => player.pause())
  await page.keyboard.press('Space')
  await page.evaluate(() => player.resume())
  await tick({})
  expect(await page.evaluate(() => down)).toBe(false)
})

test('the words of a page can be replaced', async () => {
  const page = await open()
  await page.evaluate(() =>
    start(probe({ touch: { stick: { left: 'left' } } }), {
      renderer: 'canvas',
      touch: true,
      words: { dragToSteer: 'Manche', stopped: 'Arrêt.', names: { fire: 'Feu' } },
    }),
  )
  expect(await page.getAttribute('[data-stick]', 'aria-label')).toBe('Manche')
  expect(await page.getByRole('button', { name: 'Feu' }).textContent()).toBe('Feu')
  await page.evaluate(() => {
    player.source = () => ({ down: ['none'] })
    frames()
  })
  expect(await page.textContent('[role=alert]')).toMatch(/^Arrêt\./)
})
