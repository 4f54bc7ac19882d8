// The parts of the panel. Each gives its element, and a function that brings it up to date.
import type { Player } from '../browser/player.ts'
import { button, dress, h, reason } from '../shell/dom.ts'
import type { TimeMachine } from './machine.ts'
import type { Probe } from './probe.ts'
import { link, trace } from './source.ts'

export type Part = [element: HTMLElement, refresh: () => void]

const SPEEDS = { '⅛': 0.125, '¼': 0.25, '½': 0.5, '1×': 1, '2×': 2 }

/** Pause, step, speed and the timeline. */
export function transport(player: Player, machine: TimeMachine): Part {
  const stopped = (): boolean => machine.frozen || player.paused
  const toggle = button(
    undefined,
    '',
    () => {
      const playOn = stopped()
      machine.freeze(!playOn)
      if (!playOn) return
      // Resuming also forgets what was pressed while time stood still.
      player.pause()
      player.resume()
    },
    { class: 'main' },
  )
  const back = dress(
    button(undefined, '', () => machine.seek(machine.tick - 1)),
    'back',
    'Step back',
  )
  const forward = dress(
    button(undefined, '', () => machine.step(), { style: 'scale:-1 1' }),
    'back',
    'Step forward',
  )
  const speeds = Object.entries(SPEEDS).map(([label, speed]) =>
    button(undefined, label, () => Object.assign(machine, { speed }), {
      'aria-label': `Speed ${speed}`,
      value: speed,
    }),
  )
  const timeline: HTMLInputElement = h('input', {
    type: 'range',
    'aria-label': 'Timeline',
    input: () => machine.seek(timeline.valueAsNumber),
    // The arrow keys go back to the game.
    pointerup: () => timeline.blur(),
  })
  const place = h('span', { class: 'grow' })
  const time = h('span')
  const online = h('small', {}, 'In a room, the server keeps the time.')
  return [
    h(
      'section',
      {},
      h('div', { class: 'row' }, back, toggle, forward, h('div', { class: 'row speeds' }, ...speeds)),
      timeline,
      online,
      h('div', { class: 'row dim' }, place, time),
    ),
    () => {
      const { tick, length } = machine
      for (const control of [back, toggle, forward, timeline, ...speeds])
        control.toggleAttribute('disabled', !!player.online)
      online.hidden = !player.online
      dress(toggle, stopped() ? 'play' : 'pause', stopped() ? 'Play on' : 'Stop time')
      for (const choice of speeds) choice.ariaPressed = `${+choice.value === machine.speed}`
      timeline.max = `${length}`
      timeline.valueAsNumber = tick
      place.textContent = tick < length ? `Tick ${tick} of ${length}` : `Tick ${tick}`
      time.textContent = `${(tick / (player.run?.game.rate ?? 60)).toFixed(2)} s`
    },
  ]
}

/** The cost of `update` and of `draw`, against a frame at 60 Hz, and the switch for outlines. */
export function gauges(player: Player, probe: Probe): Part {
  const rows = (['update', 'draw'] as const).map((name) => ({
    name,
    bar: h('i'),
    figure: h('output', { 'aria-label': `Cost of ${name}`, 'aria-live': 'off' }),
  }))
  const outlines: HTMLInputElement = h('input', {
    type: 'checkbox',
    change: () => Object.assign(probe, { outlines: outlines.checked }),
  })
  return [
    h(
      'section',
      {},
      h(
        'div',
        { class: 'cost' },
        ...rows.flatMap(({ name, bar, figure }) => [
          h('span', { class: 'dim' }, name),
          h('div', { class: 'bar' }, bar),
          figure,
        ]),
      ),
      h('label', { class: 'row' }, outlines, 'Outline the shapes tested'),
    ),
    () => {
      outlines.disabled = !!player.online
      for (const { name, bar, figure } of rows) {
        // A match runs its own ticks, which the probe does not see.
        const cost = player.online ? 0 : probe[name]
        figure.value = player.online ? '–' : `${cost.toFixed(cost < 10 ? 2 : 0)} ms`
        bar.style.width = `${Math.min(cost * 6, 100)}%`
        bar.className = cost > 8 ? 'heavy' : ''
      }
    },
  ]
}

/** What stopped the game, with the way back to just before it. */
export function fault(player: Player, machine: TimeMachine, saveReplay: (event?: MouseEvent) => void): Part {
  const title = h('h2')
  const message = h('p')
  const stack = h('div', { class: 'places' })
  const actions = h(
    'div',
    { class: 'row' },
    button('restart', 'Just before it', () => machine.seek(machine.tick - 1), { class: 'grow' }),
    button('save', 'Replay to here', saveReplay, { class: 'grow' }),
  )
  const element = h('section', { class: 'fault', role: 'alert' }, title, message, stack, actions)
  let shown: unknown
  return [
    element,
    () => {
      const error = machine.refusal ?? player.error
      element.hidden = !error
      if (error === shown) return
      shown = error
      const stopped = player.run && error === player.error
      actions.hidden = !stopped || !!player.online
      if (stopped) title.textContent = `The game stopped in tick ${player.run.tick}`
      else title.textContent = player.run ? 'Your last save is not running' : 'The game could not start'
      message.textContent = reason(error)
      stack.replaceChildren()
      if (error)
        trace(error).then((found) => {
          if (error !== shown) return
          message.textContent = found.message
          stack.replaceChildren(...found.places.map(link))
        })
    },
  ]
}
