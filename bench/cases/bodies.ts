// A step of a rigid-body world with sleep off, alone and with a snapshot and a restore.
import { deepStrictEqual } from 'node:assert'
import { checkedName, OURS } from '../bodies/check.ts'
import { profileOurs, simulate } from '../bodies/ours.ts'
import { PEERS } from '../bodies/peers.ts'
import { jointGrid, pile, pyramid } from '../bodies/scenes.ts'
import type { Scene, Simulation } from '../bodies/world.ts'
import { type Cost, fastest, NO_TARGET, type Row, summarise } from '../case.ts'
import { wantsPeer, wantsRow } from '../settings.ts'

const SCENES = { pyramid, pile, 'joint grid': jointGrid }

/** A step's cost changes as a scene settles, so every side is timed on the same ticks, after a pile has landed. */
const SIZES = [
  { count: 100, untimed: 600, timed: 300 },
  { count: 1000, untimed: 90, timed: 60 },
  { count: 5000, untimed: 70, timed: 20 },
]

const SIDES: Record<string, (scene: Scene) => Simulation> = { [OURS]: simulate, ...PEERS }

function timeTicks(work: () => void, untimed: number, timed: number): Cost {
  const samples = Array.from({ length: untimed + timed }, () => {
    const start = performance.now()
    work()
    return performance.now() - start
  })
  return summarise(samples.slice(untimed))
}

/** Fails unless a restored world takes the same step again. */
function checkRestore({ step, poses, save }: Simulation): void {
  const restore = save!()
  step()
  const first = poses()
  restore()
  step()
  deepStrictEqual(poses(), first)
}

/** The aim is twice the speed of the faster peer in JavaScript, and to be level with Rapier. */
function stepTargets(peers: Row['peers']): Row['targets'] {
  const isRapier = (name: string): boolean => name.startsWith('Rapier')
  const rival = fastest(Object.fromEntries(Object.entries(peers).filter(([name]) => !isRapier(name))))
  return Object.fromEntries(
    Object.keys(peers).map((name) => [name, isRapier(name) ? 1 : name === rival ? 2 : NO_TARGET]),
  )
}

export default async function* (): AsyncIterable<Row> {
  for (const { count, untimed, timed } of SIZES)
    for (const [scene, make] of Object.entries(SCENES)) {
      const [stepRow, rewindRow] = ['a step', 'with snapshot and restore'].map(
        (what) => `${scene} of ${count.toLocaleString('en')}, ${what}`,
      )
      const trial = make(count)
      const steps: Row['peers'] = {}
      const rewinds: Row['peers'] = {}
      for (const [side, create] of Object.entries(SIDES)) {
        if (side !== OURS && !wantsPeer(side)) continue
        const simulation = create(trial)
        const { step, save, free } = simulation
        const rewinding = save && wantsRow(rewindRow)
        if (!wantsRow(stepRow) && !rewinding) continue
        const cost = timeTicks(step, untimed, timed)
        const name = checkedName(side, trial, simulation)
        steps[name] = cost
        if (rewinding) {
          const rewind = (): void => {
            step()
            save()()
          }
          rewinds[name] = timeTicks(rewind, timed / 2, timed)
          checkRestore(simulation)
          if (side === OURS) await profileOurs(rewindRow, rewind)
        }
        if (side === OURS && wantsRow(stepRow)) await profileOurs(stepRow, step)
        free?.()
      }
      const { [OURS]: ours, ...peers } = steps
      yield { work: stepRow, unit: 'ms', ours, peers, targets: stepTargets(peers) }
      const { [OURS]: ourRewind, ...rapier } = rewinds
      yield { work: rewindRow, unit: 'ms', ours: ourRewind, peers: rapier, targets: { fastest: 2 } }
    }
}
