// A step of a sleeping pile, alone and with a ball rolling beside its bin, against the same pile awake.
import { ok } from 'node:assert'
import { checkedName, OURS } from '../bodies/check.ts'
import { profileOurs, simulate } from '../bodies/ours.ts'
import { pile } from '../bodies/scenes.ts'
import { TICKS_A_SECOND } from '../bodies/world.ts'
import { type Row, time } from '../case.ts'
import { wantsRow } from '../settings.ts'

const AWAKE = 'the same pile awake'
/** The seconds in which a pile must fall asleep. */
const PATIENCE = 60

export default async function* (): AsyncIterable<Row> {
  for (const count of [100, 1000, 5000]) {
    const name = `pile of ${count.toLocaleString('en')}`
    const [alone, beside] = [`${name}, all asleep`, `${name}, with one ball moving`]
    if (!wantsRow(alone) && !wantsRow(beside)) continue
    const trial = pile(count)
    const simulation = simulate(trial, true)
    const { step } = simulation
    const world = simulation.world()
    const bodies = world.bodies.filter((body) => !body.fixed)
    const sleeping = (): number => bodies.filter((body) => body.asleep).length
    for (let tick = 0; sleeping() < count; tick++) {
      ok(tick < PATIENCE * TICKS_A_SECOND, `The ${name} is awake after ${PATIENCE} seconds.`)
      step()
    }
    checkedName(OURS, trial, simulation)
    const asleep = time(step)
    if (wantsRow(alone)) await profileOurs(alone, step)

    // It rolls to and fro on the floor that the pile lies on.
    const ball = simulation.add({ shape: 'circle', x: trial.walls.at(-1)!.x + 10, y: -0.5, r: 0.5 })
    const home = ball.x
    ball.velocity.x = 2
    const roll = (): void => {
      const way = Math.abs(ball.x - home) > 100 ? home - ball.x : ball.velocity.x
      ball.velocity.x = Math.sign(way) * 2
      step()
    }
    const withBall = time(roll)
    if (wantsRow(beside)) await profileOurs(beside, roll)
    ok(!ball.asleep && ball.x !== home && sleeping() === count, 'Only the ball should have moved.')

    world.sleep = false
    const peers = { [AWAKE]: time(roll) }
    ok(sleeping() === 0, 'The pile should have woken.')
    yield { work: alone, unit: 'ms', ours: asleep, peers, targets: { [AWAKE]: 10 } }
    yield { work: beside, unit: 'ms', ours: withBall, peers, targets: { [AWAKE]: 10 } }
  }
}
