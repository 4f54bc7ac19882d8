// How far the top box of a pyramid of 210 has moved after ten seconds, with sleep off.
import { distance } from 'tickwright'
import { checkedName, OURS } from '../bodies/check.ts'
import { simulate } from '../bodies/ours.ts'
import { PEERS } from '../bodies/peers.ts'
import { pyramid } from '../bodies/scenes.ts'
import { TICKS_A_SECOND, USUAL_GRAVITY } from '../bodies/world.ts'
import { NO_TARGET, type Row } from '../case.ts'
import { wantsPeer, wantsRow } from '../settings.ts'

/** The peers are tuned for boxes of a metre on Earth. Our default pulls harder. */
const GRAVITIES = { 'our default gravity': USUAL_GRAVITY, "Earth's gravity": 10 }

export default function* (): Iterable<Row> {
  for (const [pull, gravity] of Object.entries(GRAVITIES)) {
    const work = `pyramid of 210, ${pull}`
    if (!wantsRow(work)) continue
    const trial = { ...pyramid(210), gravity }
    const drifts: Row['peers'] = {}
    for (const [side, create] of Object.entries({ [OURS]: simulate, ...PEERS })) {
      if (side !== OURS && !wantsPeer(side)) continue
      const simulation = create(trial)
      for (let tick = 0; tick < 10 * TICKS_A_SECOND; tick++) simulation.step()
      const median = distance(simulation.poses().at(-1)!, trial.bodies.at(-1)!)
      drifts[checkedName(side, trial, simulation)] = { median }
      simulation.free?.()
    }
    const { [OURS]: ours, ...peers } = drifts
    const targets = Object.fromEntries(Object.keys(peers).map((name) => [name, NO_TARGET]))
    yield { work, unit: 'boxes', ours, peers, targets, limit: 0.05 }
  }
}
