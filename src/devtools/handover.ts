// Carries a round over to the next page, when a saved file makes Vite reload this one.
import type { Player } from '../browser/player.ts'
import { constantsIn, recallConstants } from './constants.ts'
import type { Handover, TimeMachine } from './machine.ts'

interface Left {
  handover: Handover
  constants: Map<object, string>
  frozen: boolean
  speed: number
  paused: boolean
}

const STORE = 'moments'

/** Names the tab's note of what it left. The moment itself is in IndexedDB, which holds any state at any size. */
const keyOf = ({ game }: Player): string => `tickwright-moment:${location.pathname}:${game.id}`

/** Makes one request of the store, and gives its result once all that `use` did is written. */
function transact<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  const opening = indexedDB.open('tickwright-inspector')
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { autoIncrement: true })
  return new Promise<IDBDatabase>((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result)
    opening.onerror = () => reject(opening.error)
  }).then((database) => {
    const transaction = database.transaction(STORE, 'readwrite')
    const request = use(transaction.objectStore(STORE))
    database.close()
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result)
      transaction.onabort = () => reject(transaction.error)
    })
  })
}

/** Keeps the moment for the next page. */
export async function leaveMoment(player: Player, machine: TimeMachine): Promise<void> {
  try {
    const { keyframes, ...rest } = machine.handover()
    const handover = { ...rest, keyframes: keyframes.filter(({ tick }) => tick <= rest.tick).slice(-2) }
    const left: Left = {
      handover,
      constants: constantsIn(handover.keyframes),
      frozen: machine.frozen,
      speed: machine.speed,
      paused: player.paused,
    }
    sessionStorage.setItem(keyOf(player), `${await transact((store) => store.add(left))}`)
  } catch (error) {
    console.warn('The round cannot be kept through the reload.', error)
  }
}

/** Goes back to the moment that the page before left, if it left one. */
export async function takeUpMoment(player: Player, machine: TimeMachine): Promise<void> {
  let left: Left | undefined
  try {
    const id = Number(sessionStorage.getItem(keyOf(player)))
    if (!id) return
    sessionStorage.removeItem(keyOf(player))
    left = await transact((store) => {
      const request = store.get(id)
      store.delete(id)
      return request
    })
  } catch {
    return
  }
  if (!left?.handover.replay.ticks) return
  recallConstants(left.constants)
  machine.speed = left.speed
  machine.freeze(left.frozen)
  await machine.reload(machine.game, left.handover)
  if (left.paused) player.pause()
  else player.resume()
}
