import { circle, defineGame } from 'tickwright'

/** A balloon that grows with each press of Space or of the pointer, until the page has it emptied. */
export default defineGame({
  id: 'balloon',
  title: 'Balloon',
  size: [400, 300],
  background: 'lightcyan',
  controls: { pump: ['Space'] },
  init: () => ({ pumps: 0 }),
  update(state, { input, pointer, commands }) {
    if (commands.includes('empty')) state.pumps = 0
    state.pumps += input.presses.length + pointer.presses.length
  },
  draw: ({ pumps }, g) => g.fill(circle(200, 150, 20 + 8 * Math.sqrt(pumps)), 'tomato'),
  score: ({ pumps }) => pumps,
})
