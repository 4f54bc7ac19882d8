import { circle, clamp, defineGame } from 'tickwright'

const SIZE = 400
const RADIUS = 12
/** Units a tick. There are 60 ticks in a second. */
const SPEED = 3

export default defineGame({
  id: 'my-game',
  size: [SIZE, SIZE],
  background: '#f6f4ee',
  controls: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  touch: { stick: { left: 'left', right: 'right', up: 'up', down: 'down' } },

  // All that changes lives in the state, which is plain data.
  init: () => ({ player: circle(SIZE / 2, SIZE / 2, RADIUS) }),

  update({ player }, { input }) {
    player.x = clamp(player.x + input.axis('left', 'right') * SPEED, RADIUS, SIZE - RADIUS)
    player.y = clamp(player.y + input.axis('up', 'down') * SPEED, RADIUS, SIZE - RADIUS)
  },

  draw({ player }, g) {
    g.fill(player, 'tomato')
    g.text('Edit src/game/index.ts', SIZE / 2, 24, { align: 'center' })
  },
})
