import { element, prevent } from '../dom.ts'
import type { Input } from './input.ts'

/** A thumb nearer to the centre than this part of the stick's reach is at rest. */
const DEAD_ZONE = 0.15

/** Makes an on-screen stick, which feeds the actions of the game's `touch.stick` with analogue levels. */
export function createStick(input: Input): HTMLElement {
  const { listen } = input.screen
  const stick = element('div')
  const knob = element('div', '', stick)
  stick.dataset.stick = ''
  stick.role = 'img'
  stick.ariaLabel = input.screen.words.dragToSteer ?? 'Stick: drag to steer'
  let thumb: number | undefined

  const tilt = (x: number, y: number): void => {
    const length = Math.hypot(x, y)
    const scale = length > DEAD_ZONE ? Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) / length : 0
    knob.style.translate = `${x * scale * 60}% ${y * scale * 60}%`
    stick.toggleAttribute('data-pressed', thumb !== undefined)
    const actions: Record<string, string | undefined> = input.screen.mode.touch?.stick ?? {}
    for (const [way, level] of Object.entries({ left: -x, right: x, up: -y, down: y })) {
      const action = actions[way]
      input.hold(`stick${way}`, action ? [action] : [], Math.max(level * scale, 0))
    }
  }
  const letGo = (): void => {
    thumb = undefined
    tilt(0, 0)
  }

  listen(stick, 'pointerdown pointermove', (event: PointerEvent) => {
    if (event.type === 'pointerdown' && !event.button) {
      thumb = event.pointerId
      if (event.isTrusted) stick.setPointerCapture(thumb)
    }
    const half = stick.clientWidth / 2
    if (event.pointerId === thumb)
      tilt((event.offsetX - half) / (half * 0.6), (event.offsetY - half) / (half * 0.6))
  })
  listen(
    window,
    'pointerup pointercancel',
    (event: PointerEvent) => event.pointerId === thumb && letGo(),
    true,
  )
  listen(window, 'blur visibilitychange', letGo)
  listen(stick, 'contextmenu touchstart', prevent)
  return stick
}
