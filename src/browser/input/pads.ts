import type { Input } from './input.ts'
import { type PageSeat, PUSHED } from './page-seat.ts'

/** The buttons of the Gamepad specification's standard mapping, in its order. */
const BUTTONS = 'A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right'.split(' ')
/** A stick nearer to its centre than this is at rest. */
const DEAD_ZONE = 0.2
/** A stick or trigger further out than this is at full tilt; worn ones never reach 1. */
const FULL = 0.95

const stretch = (value: number, rest: number): number => Math.min((value - rest) / (FULL - rest), 1)

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad?.connected)
  } catch {
    // An embedding page's permissions policy may forbid pads.
    return []
  }
}

/**
 * How far each control is pushed on any of `pads`, from 0 to 1; those at rest are left out. The names
 * are `PadA`, `PadB`, `PadX`, `PadY`, `PadL1` to `PadR3`, `PadSelect`, `PadStart`, and `Up`, `Down`, `Left`
 * and `Right` after `Pad` (the D-pad), `Stick` (the left stick) or `Aim` (the right one).
 */
export function readPads(pads: Gamepad[] = connected()): Map<string, number> {
  const levels = new Map<string, number>()
  const set = (name: string, level: number): unknown =>
    level > (levels.get(name) ?? 0) && levels.set(name, level)
  for (const pad of pads) {
    BUTTONS.forEach((name, i) => {
      const button = pad.buttons[i]
      if (button) set(`Pad${name}`, stretch(button.value || +button.pressed, 0.05))
    })
    // Without the standard mapping, later axes are often triggers, which rest at −1.
    ;['Stick', 'Aim'].slice(0, pad.mapping ? 2 : 1).forEach((name, i) => {
      const [x = 0, y = 0] = pad.axes.slice(i * 2)
      const tilt = Math.hypot(x, y)
      if (!(tilt > DEAD_ZONE)) return
      const scale = stretch(tilt, DEAD_ZONE) / tilt
      set(name + (x < 0 ? 'Left' : 'Right'), Math.abs(x) * scale)
      set(name + (y < 0 ? 'Up' : 'Down'), Math.abs(y) * scale)
    })
  }
  return levels
}

const same = (a: Gamepad | undefined, b: Gamepad): boolean => a?.index === b.index && a?.id === b.id

/** A pad as the last frame left it. */
interface Known {
  pad: Gamepad
  seat: PageSeat | undefined
  /** The controls that were past `PUSHED`. */
  pushed: string[]
  /** The controls that it has held since it joined or left. They do nothing until they are let go. */
  muted: string[]
}

/** Notes which seats have lost their pads, and gives those seats back to pads that have just `arrived`. */
function replug({ seating }: Input, pads: Gamepad[], arrived: Gamepad[]): void {
  const seats = seating.seats.filter((seat) => seat.padJoined)
  for (const seat of seats) {
    const pad = pads.find((other) => same(seat.pad, other))
    seat.pad = pad ?? seat.pad
    if (seat.unplugged === !pad) continue
    seat.unplugged = !pad
    seating.changed()
  }
  // A browser may give a pad another index. Its `id` names only the model, so the old index is tried first.
  for (const pad of arrived) {
    const seat = seats.find((other) => other.unplugged && other.pad!.id === pad.id)
    if (seat && !seats.some((other) => same(other.pad, pad))) seating.join(pad, seat)
  }
}

/** Feeds each pad to its seat. Pads send no events, so they are read at each frame. */
export function watchPads(input: Input): void {
  const { seating } = input
  let known: Known[] = []

  input.screen.stage.on('frame', (time) => {
    const pads = connected()
    const active = pads.length > 0 && input.active
    const lastOf = (pad: Gamepad): Known | undefined => known.find((other) => same(other.pad, pad))
    replug(
      input,
      pads,
      pads.filter((pad) => !lastOf(pad)),
    )
    const bySeat = new Map<PageSeat | undefined, Map<string, number>>()
    known = pads.map((pad) => {
      const last = lastOf(pad)
      const levels = readPads([pad])
      const pushed = [...levels.keys()].filter((code) => levels.get(code)! > PUSHED)
      const pressed = active ? pushed.filter((code) => !last?.pushed.includes(code)) : []
      if (pressed.length) input.device = 'pad'
      let seat: PageSeat | undefined = seating.home
      let muted = last?.muted.filter((code) => levels.has(code)) ?? []
      if (seating.shared) {
        seat = seating.seats.find((other) => same(other.pad, pad))
        // Not by a stick, which may drift.
        if (pressed.some((code) => code.startsWith('Pad'))) seat ??= seating.join(pad)
        if (seat !== last?.seat) muted = [...levels.keys()].filter((code) => code.startsWith('Pad'))
      } else if (pressed.length || same(seat.pad, pad)) seat.pad = pad
      const merged = bySeat.get(seat) ?? new Map<string, number>()
      for (const [code, level] of levels)
        if (!muted.includes(code)) merged.set(code, Math.max(level, merged.get(code) ?? 0))
      bySeat.set(seat, merged)
      return { pad, seat, pushed, muted }
    })
    if (!seating.shared && (input.device !== 'pad' || !pads.includes(seating.home.pad!)))
      seating.home.pad = undefined

    const before = input.pads
    input.pads = bySeat
    for (const listener of input.padListeners) listener(time)
    for (const [seat, levels] of before)
      for (const code of levels.keys()) if (!active || !bySeat.get(seat)?.has(code)) seat?.hold(code, [], 0)
    if (active)
      for (const [seat, levels] of bySeat)
        for (const [code, level] of levels) seat?.hold(code, seat.actionsOf(code), level)
  })
}
