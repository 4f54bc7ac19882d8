import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Ticket, type Turn, Turns } from './turns.ts'

function ticket(address: string, player: string, size = 1): Ticket {
  return {
    job: { bytes: new Uint8Array(size), game: '', mode: '', ticks: 0, anyProgress: false, player, address },
  }
}

function startAll(turns: Turns<Ticket>): Turn<Ticket>[] {
  const turn = turns.next(false)
  return turn ? [turn, ...startAll(turns)] : []
}

/** Turns after these steps: a file from an address and a player, and perhaps the end of a turn. */
function after(
  workers: number,
  steps: [address: number, player: number, ends: number][],
): [Turns<Ticket>, Turn<Ticket>[]] {
  const turns = new Turns(workers)
  const running: Turn<Ticket>[] = []
  for (const [address, player, ends] of steps) {
    turns.add(ticket(`${address}`, `${address} ${player}`))
    for (const turn of running.splice(ends, 1)) turns.finish(turn, 100)
    running.push(...startAll(turns))
    expect(running.length).toBeLessThanOrEqual(workers + 2)
  }
  return [turns, running]
}

const workers = fc.integer({ min: 1, max: 6 })
const steps = (addresses: number): fc.Arbitrary<[number, number, number][]> =>
  fc.array(fc.tuple(fc.nat(addresses - 1), fc.nat(12), fc.nat(20)), { maxLength: 80, size: 'max' })

test('whatever one address has sent, another gets a whole turn at once', () => {
  fc.assert(
    fc.property(workers, steps(1), (count, flood) => {
      const [turns] = after(count, flood)
      const honest = ticket('home', 'pip')
      turns.add(honest)
      expect(turns.next(false)).toMatchObject({ ticket: honest, trial: false })
    }),
  )
})

test('whatever many addresses have sent, a newcomer waits only for trials', () => {
  fc.assert(
    fc.property(workers, steps(9), (count, flood) => {
      const [turns, running] = after(count, flood)
      const honest = ticket('home', 'pip')
      turns.add(honest)
      let turn = running.find(({ trial }) => trial) ?? turns.next(false)
      for (let trials = 0; turn?.ticket !== honest; trials++) {
        expect([turn?.trial, trials < 10]).toEqual([true, true])
        turns.finish(turn!, 40)
        turn = turns.next(false)
      }
    }),
  )
})

test('one player has half of the workers, and the last that is ready is kept for another address', () => {
  const turns = new Turns(4)
  for (let i = 0; i < 5; i++) turns.add(ticket('cafe', 'mal'))
  expect(startAll(turns)).toHaveLength(2)
  turns.add(ticket('cafe', 'pip'))
  expect(turns.next(true)).toBeUndefined()
  expect(turns.next(false)?.ticket.job.player).toBe('pip')
})

test('who has used least lately goes first, until the rest are forgiven', () => {
  const first = (halvings: number): string | undefined => {
    const turns = new Turns(1)
    turns.add(ticket('cafe', 'mal'))
    turns.finish(turns.next(false)!, 500)
    for (let i = 0; i < halvings; i++) turns.forgive()
    for (const player of ['mal', 'pip']) turns.add(ticket('cafe', player))
    return turns.next(false)?.ticket.job.player
  }
  expect([first(0), first(5)]).toEqual(['pip', 'mal'])
})

test('a full queue makes room at the cost of whoever has most in it', () => {
  const turns = new Turns(1)
  const refused = (...args: Parameters<typeof ticket>): string =>
    `${turns.add(ticket(...args)).map(([{ job }, fault]) => `${job.player} ${fault}`)}`
  for (let i = 0; i < 256; i++) expect(refused('cafe', `guest ${i >> 4}`)).toBe('')
  expect(refused('other', 'guest 0')).toBe('guest 0 busy')
  expect(refused('cafe', 'pip')).toBe('guest 15 busy')
  for (let i = 0; i < 112; i++) expect(refused(`host ${i}`, `big ${i}`, 2 ** 20)).toBe('')
  expect(refused('home', 'pop')).toBe('guest 14 unavailable')
})
