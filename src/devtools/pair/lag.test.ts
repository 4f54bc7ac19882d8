import { expect, onTestFinished, test, vi } from 'vitest'
import { delayLine } from './lag.ts'

test('a line delays each message by half the lag and some of the jitter, and keeps their order', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const lag = { lag: 200, jitter: 100 }
  const line = delayLine(lag)
  const arrivals: { index: number; delay: number }[] = []
  const send = (index: number) => {
    const sent = performance.now()
    line(() => arrivals.push({ index, delay: performance.now() - sent }))
  }
  for (let i = 0; i < 200; i++) {
    send(i)
    vi.advanceTimersByTime(16)
  }
  Object.assign(lag, { lag: 0, jitter: 0 })
  send(200)
  vi.runAllTimers()
  expect(arrivals.map(({ index }) => index)).toEqual([...Array(201).keys()])
  const delays = arrivals.slice(0, 200).map(({ delay }) => delay)
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(99)
  expect(Math.max(...delays)).toBeLessThanOrEqual(151)
  expect(Math.max(...delays) - Math.min(...delays)).toBeGreaterThan(20)
  send(201)
  vi.advanceTimersByTime(1)
  expect(arrivals).toHaveLength(202)
})
