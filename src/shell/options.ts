import * as v from 'valibot'
import { modeOf } from '../core/definition/modes.ts'
import type { Game } from '../core/types/game.ts'
import type { Options, OptionValue } from '../core/types/options.ts'
import { button, h } from './dom.ts'
import type { Session } from './session.ts'
import type { Store } from './store.ts'
import { nameOf, type Vocabulary } from './words.ts'

interface Range {
  min: number
  max: number
  step?: number
}

/** A row of buttons of which one is pressed. */
export function choices<Value extends OptionValue>(
  name: string,
  values: readonly Value[],
  chosen: Value,
  choose: (value: Value) => void,
  label: (value: Value) => string,
): HTMLElement {
  return h(
    'div',
    { class: 'choices', role: 'group', 'aria-label': name },
    ...values.map((value) =>
      button(undefined, label(value), () => choose(value), {
        'aria-pressed': `${value === chosen}`,
        'data-key': `${name}=${value}`,
      }),
    ),
  )
}

/** A slider with its name and its figure. `choose` is called when it is let go. */
export function slider(
  words: Vocabulary,
  name: string,
  { min, max, step = 1 }: Range,
  value: number,
  choose: (value: number) => void,
): HTMLElement {
  const figure = h('span', { class: 'figure', 'aria-hidden': 'true' }, words.number(value))
  // About a hundred stops, so that a key or a pad crosses a wide range quickly; a step must fit all three numbers.
  const fits = (size: number): boolean => (max - min) % size === 0 && (value - min) % size === 0
  while (max - min >= step * 300 && fits(step * 10)) step *= 10
  const input: HTMLInputElement = h('input', {
    type: 'range',
    min,
    max,
    step,
    value,
    'data-key': name,
    input: () => figure.replaceChildren(words.number(input.valueAsNumber)),
    change: () => choose(input.valueAsNumber),
  })
  return h('label', { class: 'option' }, h('span', {}, name), input, figure)
}

/** An option's value, as players see it. */
export function valueLabel(words: Vocabulary, value: OptionValue): string {
  if (typeof value === 'boolean') return value ? words.on : words.off
  return typeof value === 'string' ? nameOf(words, value) : words.points(value)
}

/** Where the player's choice for an option of a mode is stored, and the values that the game allows there now. */
function slot({ options = {} }: Game, name: string): [key: string, allowed: v.GenericSchema<OptionValue>] {
  const allowed = options[name]
  return [
    `option:${options.mode ?? ''}:${name}`,
    'min' in allowed
      ? v.pipe(v.number(), v.integer(), v.minValue(allowed.min), v.maxValue(allowed.max))
      : v.custom((value) => allowed.includes(value as OptionValue)),
  ]
}

/** These options and, for the others of their mode, what the player last chose. */
export function withChoices(store: Store, game: Game, given: Partial<Options> = {}): Partial<Options> {
  const mode = modeOf(game, given)
  const options = { ...given }
  for (const name in mode.options) options[name] ??= store.read(...slot(mode, name))
  return options
}

/** A control for each option of the round on show that leaves a choice. A change starts a new round. */
export function optionControls(session: Session): HTMLElement[] {
  const { player, store, words } = session
  const { game, options } = player.run
  return Object.entries(game.options ?? {}).flatMap(([name, allowed]) => {
    const label = nameOf(words, name)
    const set = (value: OptionValue): void => {
      store.write(...slot(game, name), value)
      session.round(player.paused ? 'prompt' : 'play', { ...options, [name]: value })
    }
    if ('min' in allowed) return slider(words, label, allowed, +options[name], set)
    if (allowed.length < 2) return []
    return h(
      'div',
      { class: 'option' },
      label,
      choices(label, allowed, options[name], set, (value) => valueLabel(words, value)),
    )
  })
}
