export type Direction = 'left' | 'right' | 'up' | 'down'

/** The steps in which a pad crosses a slider, at most. */
const SLIDER_STEPS = 40

/** The controls under `scope` that can be seen. */
export function controlsIn(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>('a[href], button, input, li[tabindex]')].filter(
    (control) => control.tabIndex >= 0 && control.getClientRects().length,
  )
}

/** How far `to` lies from `from` in a direction, with a penalty for being off to the side; Infinity if behind. */
function reach(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  }[direction]
  const [start, end] =
    direction === 'left' || direction === 'right'
      ? (['top', 'bottom'] as const)
      : (['left', 'right'] as const)
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end])
  const offCentre = Math.abs(to[start] + to[end] - from[start] - from[end])
  // Left and right stay in a wedge, so that the end of a row is an end; up and down reach any row.
  if (ahead < -4 || (start === 'top' && aside > ahead + 24)) return Infinity
  return ahead + aside * (start === 'top' ? 4 : 0.3) + offCentre / 100
}

/** Moves a slider that has the focus, or else the focus to the nearest of `controls` in a direction. */
export function moveFocus(from: HTMLElement, direction: Direction, controls: HTMLElement[]): void {
  if (from instanceof HTMLInputElement && from.type === 'range' && /left|right/.test(direction)) {
    const steps = Math.ceil((+from.max - +from.min) / (+from.step || 1) / SLIDER_STEPS)
    const less = getComputedStyle(from).direction === 'rtl' ? 'right' : 'left'
    from.stepUp(direction === less ? -steps : steps)
    for (const type of ['input', 'change']) from.dispatchEvent(new Event(type, { bubbles: true }))
    return
  }
  const box = from.getBoundingClientRect()
  let nearest: HTMLElement | undefined
  let least = Infinity
  for (const control of controls) {
    const distance = reach(box, control.getBoundingClientRect(), direction)
    if (distance < least) [nearest, least] = [control, distance]
  }
  nearest?.focus()
}

/** Runs `redraw`, then gives the focus back to the control under `scope` with the same key: its `data-key` unless told. */
export function keepingFocus(
  scope: ShadowRoot,
  redraw: () => void,
  keyOf = (control: HTMLElement): unknown => control.dataset.key,
): void {
  const key = scope.activeElement && keyOf(scope.activeElement as HTMLElement)
  redraw()
  if (key)
    controlsIn(scope)
      .find((control) => keyOf(control) === key)
      ?.focus({ preventScroll: true })
}
