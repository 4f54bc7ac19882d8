// A line on loopback to a test's own server, which can be slow, stand still or be cut.
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface Line {
  /** The server's address through the line. */
  url: string
  /** The milliseconds that the next bytes take, each way. They never overtake earlier ones. */
  delay: () => number
  /** Whether bytes are held back, with no sign to either end. */
  stalled: boolean
  /** Whether new connections are dropped. */
  down: boolean
  /** How many connections have been made. */
  opened: number
  /** Drops the connections that are open. */
  cut(): void
  close(): void
}

export async function startLine(target: string): Promise<Line> {
  const { hostname, port, pathname } = new URL(target)
  const sockets = new Set<Socket>()

  function carry(from: Socket, to: Socket): void {
    const queue: { due: number; bytes?: Buffer }[] = []
    const timer = setInterval(() => {
      while (!line.stalled && queue[0]?.due <= performance.now()) {
        const { bytes } = queue.shift()!
        if (bytes) to.write(bytes)
        else to.end()
      }
    }, 2)
    const send = (bytes?: Buffer): void => void queue.push({ due: performance.now() + line.delay(), bytes })
    sockets.add(from.setNoDelay())
    from.on('data', send).on('error', () => {})
    from.on('close', () => send())
    to.on('close', () => {
      clearInterval(timer)
      sockets.delete(to)
    })
  }

  const server = createServer((client) => {
    line.opened++
    if (line.down) return void client.destroy()
    const onward = connect(Number(port), hostname)
    carry(client, onward)
    carry(onward, client)
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const line: Line = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`,
    delay: () => 0,
    stalled: false,
    down: false,
    opened: 0,
    cut() {
      for (const socket of sockets) socket.destroy()
    },
    close() {
      server.close()
      line.cut()
    },
  }
  return line
}
