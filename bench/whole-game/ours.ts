// Our side: the game, mounted. It runs in the page.
import { mount } from 'tickwright/browser'
import { takeTick } from '../drawing/meter.ts'
import { gameOf, keysAt, resume } from './minute.ts'
import { BURSTS, type Moment, watch } from './script.ts'

export default async function start(moment: Moment): Promise<void> {
  const night = resume(moment)
  const game = gameOf(night, moment.crowd.length, takeTick)
  // It is silent, as the peers are, and held to WebGL2 where there is no GPU.
  const player = mount(game, document.querySelector('#game'), {
    seed: 1,
    renderer: 'webgl2',
    interactive: false,
  })
  player.on('error', reportError)
  player.source = () => keysAt(night)
  await player.ready
  let particles = 0
  watch(night, () => {
    for (const { name } of player.run.effects) particles += BURSTS[name]?.count ?? 0
    return particles
  })
}
