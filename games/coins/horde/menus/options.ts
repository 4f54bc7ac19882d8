import { goTo } from 'tickwright/fx'
import { ask } from 'tickwright/shell'
import { button, createMenu, field, menuValues, row, slider, stepMenu, toggle } from 'tickwright/ui'
import type { Tick } from '../night/state.ts'
import { SIZE } from '../setup.ts'
import { type Horde, TEXT_SIZE } from '../state.ts'
import { NAME_LENGTH } from './shop.ts'

const NOTCHES = 10

export function options(horde: Horde, tick: Tick, first: boolean): void {
  const { mine, page } = horde
  const { emit, keep } = tick
  if (first)
    horde.menu = createMenu(SIZE, {
      title: 'Options',
      items: [
        field('Name', mine.name, { id: 'name', maxLength: NAME_LENGTH }),
        slider('Music', Math.round(page.music * NOTCHES), { id: 'music' }),
        slider('Sounds', Math.round(page.sounds * NOTCHES), { id: 'sounds' }),
        row([toggle('Shake', mine.shake, { id: 'shake' }), toggle('Rumble', mine.rumble, { id: 'rumble' })]),
        row([
          button('Controls', { id: 'controls', stay: true }),
          button('Saves', { id: 'saves', stay: true }),
        ]),
        button('Back'),
      ],
      width: 230,
      textSize: TEXT_SIZE,
      cancel: true,
    })
  const answer = stepMenu(horde.menu, tick)
  if (!answer) return
  const value = menuValues(horde.menu!)[answer]
  const seat = horde.menu!.by
  if (answer !== 'name') emit('choose')
  if (answer === 'music' || answer === 'sounds') emit('shell', { ...ask(answer, +value / NOTCHES), seat })
  else if (answer === 'controls' || answer === 'saves') emit('shell', { ...ask(answer), seat })
  else if (answer === 'Back') goTo(horde.scene, 'title')
  else {
    Object.assign(mine, { [answer]: value })
    keep({ [answer]: value })
  }
}
