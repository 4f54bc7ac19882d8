// Colyseus as a bare relay: no state and no patch timer, and raw bytes under a numeric type, to the other seat alone.
import type { AddressInfo } from 'node:net'
import type { Client } from '@colyseus/core'

process.env.NODE_ENV = 'production'
// Colyseus takes a parent process for PM2, and would report to it.
const send = process.send!.bind(process)
process.send = undefined
const { Room, Server } = await import('@colyseus/core')
const { WebSocketTransport } = await import('@colyseus/ws-transport')

class Relay extends Room {
  override maxClients = 2

  override onCreate(): void {
    this.patchRate = 0
    this.onMessage(0, (from: Client, bytes: Uint8Array) => {
      for (const client of this.clients) if (client !== from) client.sendBytes(0, bytes)
    })
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false, gracefullyShutdown: false })
server.define('relay', Relay)
await server.listen(0, '127.0.0.1')

process.on('message', () => send(process.cpuUsage()))
process.on('disconnect', () => process.exit())
send(`http://127.0.0.1:${(transport.server!.address() as AddressInfo).port}/`)
