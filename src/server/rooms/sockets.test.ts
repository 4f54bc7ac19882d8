// Real sockets, on a clock that the test moves.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { call, until } from '../../../test/support/rooms.ts'
import { createGate } from '../http/gate.ts'
import { openLog } from '../log.ts'
import { DEAD_AFTER, HELLO_WAIT, PING_AFTER, SOCKETS, UNREAD } from './limits.ts'
import type { Line } from './line.ts'
import { Sockets } from './sockets.ts'

async function open(rates = 1) {
  let time = 0
  /** Each client that has said hello, by its tab, for as long as its room has it. */
  const lines = new Map<string, Line>()
  const heard: string[] = []
  const sockets = new Sockets({
    gate: createGate({ games: [] }, openLog(false)),
    notes: { refused() {}, match() {}, fault() {} },
    rates,
    now: () => time,
    greet(hello) {
      const { secret: player, tab } = JSON.parse(hello)
      async function enter(client: Line): Promise<Line> {
        lines.set(tab, client)
        return { send: (data) => heard.push(`${data}`), close: () => lines.delete(tab) }
      }
      return { player, enter }
    },
  })
  const http = createServer().on('upgrade', (...request) => sockets.accept(...request))
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close())
  function wait(milliseconds: number): void {
    time += milliseconds
    sockets.review(time)
  }
  const holds = (...tabs: string[]) => until(() => expect([...lines.keys()].sort()).toEqual(tabs))
  return { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/`, lines, heard, wait, holds }
}

test('a socket that answers no ping, or says no hello, is closed', async () => {
  const { url, heard, wait, holds } = await open()
  const [alive] = [call(url, { tab: 'alive' }), call(url, { tab: 'dead' }, { autoPong: false })]
  const mute = new WebSocket(url)
  await Promise.all([holds('alive', 'dead'), once(mute, 'open')])
  const refusal = once(mute, 'message')
  const pinged = once(alive.socket, 'ping')
  wait(Math.max(PING_AFTER, HELLO_WAIT) + 1)
  expect(`${await refusal}`).toContain('did not come in time')
  await pinged
  alive.out('after the pong')
  await until(() => expect(heard).toHaveLength(1))
  wait(DEAD_AFTER - 1)
  await holds('alive')
})

test('a client that does not read is closed, and no other', async () => {
  const { url, lines, wait, holds } = await open()
  const [slow] = [call(url, { tab: 'slow' }), call(url, { tab: 'quick' })]
  await holds('quick', 'slow')
  slow.socket.pause()
  await until(() => {
    lines.get('slow')?.send(new Uint8Array(UNREAD.socket / 2))
    wait(1)
    expect([...lines.keys()]).toEqual(['quick'])
  })
})

test('a guest has only so many sockets', async () => {
  const { url, holds } = await open(1 / SOCKETS.player)
  call(url, { secret: 'same', tab: 'a' })
  await holds('a')
  expect(await call(url, { secret: 'same', tab: 'b' }).gets('refused')).toMatchObject({ code: 'rooms' })
  call(url, { tab: 'c' })
  await holds('a', 'c')
})
