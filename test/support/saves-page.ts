// Runs in the pages that test saves. It mounts a game with a crowd, a title menu and coins to bank.
import { defineGame, defineModes, type Game } from 'tickwright'
import { mount } from 'tickwright/browser'
import { record, verify } from 'tickwright/replay'
import { createSaves, type SaveError } from 'tickwright/shell'

/** Ten minutes of ticks. */
const LONG = 36_000

/** Each command is the name of a screen to go to, or one of `bank`, `die` and `crash`. */
function crowd(enemies: number, more: object): Game {
  return defineGame({
    id: 'crowd',
    size: [200, 100],
    controls: { left: ['ArrowLeft'], right: ['ArrowRight'] },
    progress: { coins: 0, name: '' },
    init: ({ random }) => ({
      screen: 'play',
      x: 0,
      enemies: Array.from({ length: enemies }, (_, id) => ({
        id,
        kind: random.pick(['bat', 'ghoul', 'slime']),
        x: random.float(0, 4000),
        y: random.float(0, 4000),
        r: 12,
        health: random.int(1, 99),
        velocity: { x: random.float(-1, 1), y: random.float(-1, 1) },
      })),
    }),
    update(state, { input, commands, keep, random }) {
      state.x += input.axis('left', 'right')
      random.pick(state.enemies).x += random.float(-1, 1)
      for (const command of commands as string[]) {
        if (command === 'crash') throw new Error('crash')
        if (command === 'bank' || command === 'die') keep({ coins: (coins) => coins + 10 })
        if (command !== 'bank') state.screen = command
      }
    },
    draw() {},
    score: ({ x }) => x,
    over: ({ screen }) => screen === 'over',
    ...more,
  })
}

/** Mounts the game, paused, as the globals `player` and `saves`. The codes of failed saves gather in `failures`. */
async function begin({ enemies = 3, rules = {}, options = {} } = {}): Promise<void> {
  const game = defineModes({ night: crowd(enemies, rules), day: crowd(enemies, rules) })
  const player = mount(game, document.body, { renderer: 'canvas', seed: 1, options })
  player.pause()
  const failures: string[] = []
  const saves = createSaves(player, {
    when: ({ state }) => state.screen === 'play',
    failed: ({ code }) => failures.push(code),
  })
  Object.assign(window, {
    player,
    saves,
    failures,
    /** Plays some ticks, the first with a press unless `idle`. */
    play(ticks: number, idle = false): void {
      if (!idle) for (const type of ['down', 'up'] as const) player.point({ type, x: 1, y: 1 })
      for (let tick = 0; tick < ticks; tick++) player.step()
    },
    say(command: string): void {
      player.send(command)
      player.step()
    },
    /** Goes to minute 10, with a stick that moves in every other tick. */
    playLong(): void {
      const { run } = player
      while (run.tick < LONG)
        run.step({ down: ['right'], analog: { right: (((run.tick >> 1) % 50) + 1) / 50 } })
    },
    /** The list, once every write is through, as "name@tick". */
    async stored(): Promise<string[]> {
      await new Promise((resolve) => setTimeout(resolve))
      await saves.export()
      return saves.list.map(({ name = '', tick }) => `${name}@${tick}`)
    },
    verified: async () => (await verify(game, await record(player.run).bytes())).ticks,
  })
  await player.ready
  await saves.ready
}

/** Does something to the stores of the game's database. */
function meddle(work: (entries: IDBObjectStore, bytes: IDBObjectStore) => void): Promise<void> {
  return new Promise((resolve) => {
    const request = indexedDB.open('tickwright:1:crowd:saves')
    request.onsuccess = () => {
      const transaction = request.result.transaction(['entries', 'bytes'], 'readwrite')
      work(transaction.objectStore('entries'), transaction.objectStore('bytes'))
      transaction.oncomplete = () => resolve(request.result.close())
    }
  })
}

/** The code and the details with which a promise rejects. */
function refusal(promise: Promise<unknown>): Promise<unknown> {
  return promise.then(
    () => 'accepted',
    ({ code, details }: SaveError) => ({ code, ...details }),
  )
}

Object.assign(window, { begin, meddle, refusal })
