import type { PointerStep } from '../core/pointer.ts'
import { type Listen, prevent } from './dom.ts'
import type { Inputs } from './inputs.ts'
import type { Player } from './player.ts'

/** Feeds the mouse, pens and fingers on a canvas to a player, in its game's units. */
export function watchPointers(
  player: Player,
  canvas: HTMLCanvasElement,
  inputs: Inputs,
  listen: Listen,
): void {
  /** The pointers over the canvas, by the browser's id. The mouse is 0; others take the lowest free number. */
  const present = new Map<number, PointerStep & { id: number; kind: string; held: boolean }>()

  const leave = (key: number): void => {
    const last = present.get(key)
    present.delete(key)
    if (last) inputs.point({ ...last, type: 'leave' })
  }

  listen(canvas, 'pointerdown pointermove pointerup', (event: PointerEvent) => {
    const { pointerId, pointerType: kind } = event
    const starts = event.type === 'pointerdown'
    // A first finger means that no other is down, whatever events were lost.
    if (starts && event.isPrimary)
      for (const [key, other] of present) if (other.kind === kind && other.held) leave(key)
    const last = present.get(pointerId)
    let id = last?.id ?? +(kind !== 'mouse')
    while (!last && id && [...present.values()].some((other) => other.id === id)) id++
    // Only the main button counts. With another one held, its press and release arrive as moves.
    const held = (event.buttons & 1) > 0 && (starts || event.button === 0 || !!last?.held)
    // Offsets start inside the border, and the browser has undone every transform for them.
    const style = getComputedStyle(canvas)
    const [width, height] = (player.run?.game ?? player.game).size
    const next = {
      id,
      kind,
      held,
      type: held === !!last?.held ? 'move' : held ? 'down' : 'up',
      x: ((event.offsetX - parseFloat(style.paddingLeft)) * width) / parseFloat(style.width),
      y: ((event.offsetY - parseFloat(style.paddingTop)) * height) / parseFloat(style.height),
    } as const
    if (!Number.isFinite(next.x + next.y)) return
    present.set(pointerId, next)
    inputs.point(next)
    if (event.type === 'pointerup' && kind === 'touch') leave(pointerId)
    // Capture keeps the events coming outside the canvas, and outside the window.
    if (starts && event.isTrusted) canvas.setPointerCapture(pointerId)
  })
  listen(canvas, 'pointerleave pointercancel', (event: PointerEvent) => leave(event.pointerId))
  listen(window, 'blur visibilitychange', () => [...present.keys()].map(leave))
  // Safari zooms on a double tap and shows its magnifier on a long press, whatever `touch-action` says.
  listen(canvas, 'contextmenu touchstart', prevent)
}
