// Runs in the test page. It takes over `requestAnimationFrame`, so that a test decides when frames happen.
import * as engine from 'tickwright'
import * as browser from 'tickwright/browser'
import * as fx from 'tickwright/fx'
import { record, verify } from 'tickwright/replay'
import { scenes } from './scenes.ts'

const nextPaint = requestAnimationFrame.bind(window)
const waiting = new Map<number, FrameRequestCallback>()
let requests = 0
let now = 0
window.requestAnimationFrame = (callback) => {
  waiting.set(++requests, callback)
  return requests
}
window.cancelAnimationFrame = (request) => waiting.delete(request)

/** Runs `count` frames, `gap` milliseconds apart. */
function frames(count = 1, gap = 1000 / 60): void {
  for (let i = 0; i < count; i++) {
    now += gap
    const callbacks = [...waiting.values()]
    waiting.clear()
    for (const callback of callbacks) callback(now)
  }
}

/** Waits until the browser has laid the page out and told its observers. */
async function settled(): Promise<void> {
  await new Promise(nextPaint)
  await new Promise(nextPaint)
  await new Promise((resolve) => setTimeout(resolve))
}

const controls = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight'],
  up: ['ArrowUp', 'KeyW'],
  fire: ['Space'],
}

/** A game of 400 × 300 whose state is a note of the last tick's input. */
function probe(more: object = {}): engine.Game {
  return engine.defineGame({
    id: 'probe',
    size: [400, 300],
    controls,
    init: () => ({ input: {} }),
    update(state, { input, pointer }) {
      const actions = Object.keys(controls) as (keyof typeof controls)[]
      const { x, y, down, pressed, released, active, path, touches, presses } = pointer
      state.input = {
        down: actions.filter((action) => input.down(action)),
        pressed: [...input.presses],
        released: actions.filter((action) => input.released(action)),
        axis: input.axis('left', 'right'),
        fire: input.value('fire'),
        pointer: { x, y, down, pressed, released, active, path, touches, presses },
      }
    },
    draw() {},
    ...more,
  })
}

/** Mounts a game, and runs the frame that starts its clock. It becomes the global `player`. */
async function start(
  game: engine.Game,
  settings: browser.MountSettings = {},
  selector = '#game',
): Promise<void> {
  const player = browser.mount(game, document.querySelector(selector), { seed: 1, ...settings })
  Object.assign(window, { player })
  await player.ready
  await settled()
  frames()
  // Or a test of WebGL2 would pass on Canvas2D when a shader is broken.
  if (settings.renderer && settings.renderer !== player.renderer)
    throw new Error(`The game fell back from ${settings.renderer}.`)
}

/** Mounts a game that only draws. */
function show(
  draw: engine.Game['draw'],
  renderer: browser.MountSettings['renderer'],
  more: object = {},
): Promise<void> {
  return start(probe({ controls: undefined, update() {}, draw, ...more }), { renderer })
}

/** Runs one tick, and returns the probe's note of it. */
function tick(): unknown {
  frames()
  return (window as never as { player: browser.Player }).player.run.state.input
}

Object.assign(window, {
  tw: { ...engine, ...browser, ...fx, record, verify },
  scenes,
  frames,
  waiting,
  settled,
  probe,
  start,
  show,
  tick,
})
