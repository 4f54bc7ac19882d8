import type { Point } from '../../math/vector.ts'
import { prevent } from '../dom.ts'
import { games } from './attention.ts'
import type { Input } from './input.ts'

/** A thumb nearer than this to the middle of the cross, in CSS pixels, is at rest. */
const HUB = 12

function middle(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

/** The arrows that a thumb holds on the cross: those within 60° of its way from the middle, so two on a diagonal. */
function arrowsAt(cross: Element, thumb: Point): HTMLElement[] {
  const hub = middle(cross)
  const x = thumb.x - hub.x
  const y = thumb.y - hub.y
  const reach = Math.hypot(x, y)
  return [...(cross.children as Iterable<HTMLElement>)].filter((arrow) => {
    const at = middle(arrow)
    return reach > HUB && Math.cos(Math.atan2(at.y - hub.y, at.x - hub.x) - Math.atan2(y, x)) > 0.5
  })
}

/** Feeds every element with a `data-action` to the input: the on-screen buttons and the author's alike. */
export function watchButtons(input: Input): void {
  const { root, stage, listen } = input.screen
  /** The buttons under each pointer that went down on one. There are none while the pointer has slid off. */
  const pressing = new Map<number, HTMLElement[]>()

  // A button belongs to the game nearest to it in the page; where several are as near, to the one in use.
  const owns = (path: EventTarget[]): boolean => {
    for (const node of path as Node[]) {
      const near = [...games.keys()].filter((other) => node.contains?.(other))
      if (near.length) return near.includes(root) && (near.length < 2 || input.active)
    }
    return input.active
  }

  const buttonsAt = (event: MouseEvent): HTMLElement[] | undefined => {
    const path = event.composedPath() as HTMLElement[]
    const cross = path.find((node) => node.dataset?.cluster === 'cross')
    // An event that a key or a script made has no place.
    if (cross && (event.x || event.y)) return owns(path) ? arrowsAt(cross, event) : undefined
    const button = path.find((node) => node.dataset?.action)
    const usable =
      button && Object.hasOwn(input.home.controls, button.dataset.action!) && !button.matches(':disabled')
    return usable && owns(path) ? [button] : undefined
  }

  const press = (id: number, buttons: HTMLElement[] = []): void => {
    const before = pressing.get(id) ?? []
    const actions = buttons.map((button) => button.dataset.action!)
    pressing.set(id, buttons)
    input.hold(`button${id}`, actions, actions.length && 1)
    for (const each of [...before, ...buttons])
      each.toggleAttribute('data-pressed', [...pressing.values()].flat().includes(each))
  }

  const lift = (id: number): void => {
    press(id)
    pressing.delete(id)
  }
  const liftAll = (): void => [...pressing.keys()].forEach(lift)

  const follow = (event: PointerEvent): void => {
    const id = event.pointerId
    if (event.type === 'pointerdown') {
      // A first finger means that no other is down, whatever events were lost.
      if (event.isPrimary) liftAll()
      const buttons = event.button ? undefined : buttonsAt(event)
      if (!buttons) return
      press(id, buttons)
      // A finger is captured by what it lands on; freed, it can slide to another button.
      const target = event.composedPath()[0] as Element
      if (target.hasPointerCapture(id)) target.releasePointerCapture(id)
    } else if (pressing.has(id)) {
      if (event.type === 'pointermove' && event.buttons & 1) press(id, buttonsAt(event))
      else lift(id)
    }
  }
  listen(window, 'pointerdown pointermove pointerup pointercancel', follow, true)
  listen(window, 'blur visibilitychange', liftAll)
  // No menu, no selection, no zoom; and no focus, which would make Space press the button again.
  const keepStill = (event: MouseEvent): unknown => buttonsAt(event) && event.cancelable && prevent(event)
  listen(window, 'contextmenu mousedown touchstart', keepStill, true)
  // A click that no pointer made comes from the keyboard or a screen reader: a tap.
  listen(window, 'click', (event: MouseEvent) => {
    if (event.detail) return
    press(-1, buttonsAt(event))
    lift(-1)
  })
  stage.on('destroy', liftAll)
}
