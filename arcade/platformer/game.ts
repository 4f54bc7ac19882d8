// The template's first level, as a game with no options. Players' bests are stored by their options, and these had none.
// Their replays hold it to the rules that it has.
import type { Game } from 'tickwright'
import template from '../../templates/platformer/index.ts'

const options = { level: 'meadow' } as const

const meadow: typeof template = {
  ...template,
  options: undefined,
  init: (context) => template.init({ ...context, options }),
  update: (state, context) => template.update(state, { ...context, options }),
  draw: (state, g, context) => template.draw(state, g, { ...context, options }),
}

export default meadow as Game
