// One player of the pair: the author's own page in a frame, with a slow connection and storage of its own.
import type { Match } from '../../online/match/types.ts'
import { type Lag, slowSockets } from './lag.ts'

/** `Storage` in memory. As in the real one, the items are its own properties. */
class Memory implements Storage {
  [name: string]: unknown

  get length(): number {
    return Object.keys(this).length
  }
  key(index: number): string | null {
    return Object.keys(this)[index] ?? null
  }
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? (this[key] as string) : null
  }
  setItem(key: string, value: string): void {
    this[key] = `${value}`
  }
  removeItem(key: string): void {
    delete this[key]
  }
  clear(): void {
    for (const key of Object.keys(this)) delete this[key]
  }
}

/** What the view gives the page in a frame. It outlasts a reload of the frame. */
export interface Side {
  lag: Lag
  /** The page has a match on show. */
  entered(match: Match): void
  /** The author asks for the other side. */
  swap(): void
}

type SideFrame = HTMLIFrameElement & {
  tickwrightSide?: Side & Record<'localStorage' | 'sessionStorage', Storage>
}

/** Makes a frame one side of a pair. Frames of one page would otherwise share their storage, and so their seat. */
export function makeSide(frame: SideFrame, side: Side): void {
  frame.tickwrightSide = { ...side, localStorage: new Memory(), sessionStorage: new Memory() }
}

/** The side that this page is, if it is one. */
export function ownSide(): SideFrame['tickwrightSide'] {
  return (frameElement as SideFrame | null)?.tickwrightSide
}

/** A pad as it would be with nobody touching it. */
function resting({ id, index, mapping, connected, timestamp, axes, buttons }: Gamepad): Gamepad {
  const rest = {
    axes: axes.map(() => 0),
    buttons: buttons.map(() => ({ pressed: false, touched: false, value: 0 })),
  }
  return { id, index, mapping, connected, timestamp, ...rest } as unknown as Gamepad
}

/** Sets this page up as a side, if it is one. It comes before any of the author's code. */
export function enterSide(): void {
  const side = ownSide()
  if (!side) return
  for (const name of ['localStorage', 'sessionStorage'] as const)
    Object.defineProperty(window, name, { value: side[name] })
  window.WebSocket = slowSockets(WebSocket, side.lag)
  // A menu that opens on one side must not take the keys from the other.
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options): void {
    if (document.hasFocus()) focus.call(this, options)
  }
  // Keys follow the focus by themselves, but every frame sees the pads.
  const pads = navigator.getGamepads?.bind(navigator)
  if (pads)
    navigator.getGamepads = () => pads().map((pad) => (pad && !document.hasFocus() ? resting(pad) : pad))
}
