import { bundle } from './serve.ts'

/** A module that puts `shell`, the games `race()` and `aim`, and a few more exports on the window. */
export const SHELL_SCRIPT: string = await bundle(`
  import { circle, defineGame, defineModes, json, rect } from 'tickwright'
  import { mixer, music, synth } from 'tickwright/audio'
  import { record } from 'tickwright/replay'
  import { ask, english, services, shell, shellNews } from 'tickwright/shell'

  /** Lasts a second, and scores a point for each tick of \`right\`. */
  const race = (more) => defineGame({
    id: 'race',
    size: [400, 300],
    controls: { left: ['ArrowLeft'], right: ['ArrowRight', 'KeyW'], fire: ['Space'] },
    effects: { shot: synth({ pitch: 440 }) },
    init: () => ({ x: 0, ticks: 0 }),
    update(state, { input }) {
      state.x += input.axis('left', 'right')
      state.ticks++
    },
    draw: ({ x }, g) => g.fill(rect(x, 0, 40, 40), 'red'),
    drawGhost: ({ x }, g) => g.fill(rect(x * 4, 60, 20, 20), 'blue'),
    score: ({ x }) => x,
    over: ({ ticks }) => ticks >= 60,
    summary: ({ ticks }) => [ticks + ' ticks'],
    ...more,
  })
  const aim = defineGame({
    id: 'aim',
    size: [400, 300],
    init: () => ({ shots: [], at: {} }),
    update(state, { pointer }) {
      state.shots.push(...pointer.presses)
      state.at = { x: pointer.x, y: pointer.y, down: pointer.down }
    },
    draw() {},
  })
  /** Has a title of its own, and takes the test's orders as commands: \`{ ask }\`, \`{ set }\` and \`{ earn }\`. */
  const own = (more) => defineGame({
    id: 'race',
    size: [400, 300],
    controls: { left: ['ArrowLeft'], right: ['ArrowRight'] },
    effects: { shell: services(), shot: synth({ pitch: 440 }), tune: music(synth({ pitch: 220 })) },
    progress: { coins: 0 },
    init: ({ progress }) => ({ screen: 'title', points: 0, coins: progress.coins, news: null }),
    update(state, { commands, emit, keep }) {
      state.news = shellNews(commands) ?? state.news
      for (const command of commands) {
        Object.assign(state, command.set)
        if (command.ask) emit('shell', ask(...command.ask))
        if (command.earn) keep({ coins: (coins) => coins + command.earn })
      }
    },
    draw() {},
    score: ({ points }) => points,
    over: ({ screen }) => screen === 'done',
    ...more,
  })
  Object.assign(window, { own, english, shell, race, aim, record, mixer, defineModes, json })
`)
