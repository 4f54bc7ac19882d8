/** What is added to a connection, in milliseconds for the way there and back. It may change at any time. */
export interface Lag {
  lag: number
  /** The most by which a round trip is longer still, by chance. */
  jitter: number
}

/** One way of a connection: does each thing half a round trip late, and in order, as TCP would. */
export function delayLine(lag: Lag): (deliver: () => void) => void {
  const queue: { due: number; deliver(): void }[] = []
  const wait = (): unknown => setTimeout(flush, queue[0].due - performance.now())
  function flush(): void {
    try {
      while (queue.length && queue[0].due <= performance.now() + 1) queue.shift()!.deliver()
    } finally {
      if (queue.length) wait()
    }
  }
  return (deliver) => {
    const due = performance.now() + (lag.lag + Math.random() * lag.jitter) / 2
    if (queue.push({ due, deliver }) === 1) wait()
  }
}

/** A `WebSocket` whose connections to rooms are slow. Others, such as Vite's own, are left as they are. */
export function slowSockets(Plain: typeof WebSocket, lag: Lag): typeof WebSocket {
  class Slow extends Plain {
    readonly #out = delayLine(lag)

    constructor(url: string | URL, protocols?: string | string[]) {
      super(url, protocols)
      const back = delayLine(lag)
      const hold = (event: Event, copy: Event): void => {
        if (!event.isTrusted) return
        event.stopImmediatePropagation()
        back(() => this.dispatchEvent(copy))
      }
      this.addEventListener('message', (event) =>
        hold(event, new MessageEvent('message', { data: event.data })),
      )
      this.addEventListener('close', (event) => hold(event, new CloseEvent('close', event)))
    }

    override send(data: Parameters<WebSocket['send']>[0]): void {
      // The sender may use its buffer again at once.
      const copy = structuredClone(data)
      this.#out(() => this.readyState === this.OPEN && super.send(copy))
    }

    override close(code?: number, reason?: string): void {
      this.#out(() => super.close(code, reason))
    }
  }
  return new Proxy(Plain, {
    construct: (_, [url, protocols]) => new (`${url}`.includes('v1/rooms') ? Slow : Plain)(url, protocols),
  })
}
