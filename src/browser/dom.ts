/** A new element with inline styles, which need no style sheet and beat the page's own. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  parent?: Element,
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  made.style.cssText = style
  parent?.append(made)
  return made
}

/** Adds a listener for some events, their names apart by spaces, until the player is destroyed. */
export type Listen = <E extends Event>(
  target: EventTarget,
  events: string,
  listener: (event: E) => unknown,
  capture?: boolean,
) => void

/** A {@link Listen} whose listeners go when `signal` is aborted. */
export function listenUntil(signal: AbortSignal): Listen {
  return (target, events, listener, capture) => {
    for (const type of events.split(' '))
      target.addEventListener(type, listener as EventListener, { signal, capture, passive: false })
  }
}

/** Cancels what the browser would do for an event. */
export function prevent(event: Event): void {
  event.preventDefault()
}
