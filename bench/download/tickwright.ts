import { circle, defineGame, overlaps } from 'tickwright'
import { mount } from 'tickwright/browser'

const game = defineGame({
  id: 'dot',
  size: [400, 400],
  init: () => ({ player: circle(-10, -10, 10), dot: circle(200, 200, 10), score: 0 }),
  update(state, { pointer, random }) {
    state.player.x = pointer.x
    state.player.y = pointer.y
    if (overlaps(state.player, state.dot)) {
      state.dot = circle(random.int(10, 390), random.int(10, 390), 10)
      state.score++
    }
  },
  draw({ player, dot, score }, g) {
    g.fill(dot, 'blue')
    g.fill(player, 'red')
    g.text(`${score}`, 8, 8)
  },
})

mount(game, document.querySelector('#game'))
