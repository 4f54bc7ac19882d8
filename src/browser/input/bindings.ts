import type { Controls, Game } from '../../core/types/game.ts'
import { fail } from '../../math/check.ts'

/** Names that people give keys and browsers do not, each with the right one. */
const MISNAMED: Record<string, string> = {
  Shift: 'ShiftLeft',
  Ctrl: 'ControlLeft',
  Control: 'ControlLeft',
  Alt: 'AltLeft',
  Esc: 'Escape',
  Return: 'Enter',
  Spacebar: 'Space',
  SpaceBar: 'Space',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
}

const TWINS = /^(?:Arrow(\w+)|Key([WASD]))$/
const WAYS: Record<string, string> = { W: 'Up', A: 'Left', S: 'Down', D: 'Right' }

/** Whether a code names a control of a gamepad. */
export function onPad(code: string): boolean {
  return /^(Pad|Stick|Aim)/.test(code)
}

/**
 * The controls that a game uses, with pad controls for each action that names none: the D-pad and the left stick for
 * the arrows and W A S D, and the next free button for anything else. Then the player's own bindings.
 */
export function resolveControls(
  declared: Controls = {},
  bindings: Controls,
  unused?: readonly string[],
): Controls {
  const taken = Object.values(declared).flat()
  const controls: Record<string, readonly string[]> = {}
  for (const [action, codes] of Object.entries(declared)) {
    if (unused?.includes(action)) continue
    const [, arrow, letter] = codes.map((code) => TWINS.exec(code)).find(Boolean) ?? []
    const way = arrow ?? WAYS[letter]
    const free = (names: string[]): string[] => names.filter((name) => !taken.includes(name))
    const twins = codes.some(onPad)
      ? []
      : way
        ? free([`Pad${way}`, `Stick${way}`])
        : free(['PadA', 'PadB', 'PadX', 'PadY', 'PadR1', 'PadL1']).slice(0, 1)
    taken.push(...twins)
    controls[action] = bindings[action] ?? [...codes, ...twins]
  }
  return controls
}

/** Whether a game has several seats. */
export function isShared({ players }: Game): boolean {
  return !!players && players[1] > 1
}

/**
 * What holds each action at a seat with this `part` of the keyboard. A seat among several may have a pad one day
 * and keys the next, so a binding of one kind leaves the other kind as the game has it.
 */
export function seatControls(mode: Game, bindings: Controls, part = 0): Controls {
  if (!isShared(mode)) return resolveControls(mode.controls, bindings, mode.unused)
  const parts = (mode.keyboards ?? []) as Controls[]
  const shared = parts.flatMap((keys) => Object.values(keys).flat())
  const rebound = Object.values(bindings).flat()
  const entries = Object.entries(resolveControls(mode.controls, {}, mode.unused)).map(([action, codes]) => {
    const keys = part ? (parts[part - 1]?.[action] ?? []) : codes.filter((code) => !shared.includes(code))
    const own = [...new Set([...keys, ...codes.filter(onPad)])]
    const bound = bindings[action]
    const stays = (code: string): boolean =>
      !rebound.includes(code) && !bound.some((other) => onPad(other) === onPad(code))
    return [action, bound ? [...bound, ...own.filter(stays)] : own]
  })
  return Object.fromEntries(entries)
}

/** Fails for a name that no browser gives a key, which would otherwise just never fire. */
export function checkControls(controls: Controls = {}, name = 'controls'): void {
  for (const [action, codes] of Object.entries(controls))
    for (const code of codes)
      if (Object.hasOwn(MISNAMED, code))
        fail(`${name}.${action}`, `a key code such as "${MISNAMED[code]}"`, code)
}
