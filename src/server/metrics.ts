// Figures for Prometheus. No label holds anything that a request can choose freely.
import { Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { Judge } from './judge/index.ts'

export interface Metrics {
  registry: Registry
  /** Notes an answer. Its `outcome` is `ok` or the code of a refusal. */
  answered(route: string, outcome: string, seconds: number): void
  /** Adds a figure that is read when it is asked for. */
  gauge(name: string, help: string, read: () => number): void
}

/** Makes one server's metrics. */
export function createMetrics(judge: Judge): Metrics {
  const registry = new Registry()
  const registers = [registry]
  const requests = new Counter({
    name: 'tickwright_requests_total',
    help: 'Requests answered, by route and by "ok" or the code of the refusal.',
    labelNames: ['route', 'outcome'],
    registers,
  })
  const times = new Histogram({
    name: 'tickwright_request_seconds',
    help: 'The time taken to answer.',
    labelNames: ['route'],
    registers,
  })
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read())
      },
    })
  gauge('tickwright_workers', 'Workers that verify replays.', () => judge.load().workers)
  gauge('tickwright_replays_running', 'Replays being verified.', () => judge.load().running)
  gauge('tickwright_replays_waiting', 'Replays that wait for a worker.', () => judge.load().waiting)
  gauge('tickwright_replays_helped', 'Replays verified for other servers.', () => judge.load().helped)
  gauge('tickwright_worker_restarts', 'Workers replaced since the start.', () => judge.load().restarts)
  gauge('process_resident_memory_bytes', 'Memory in use, without the workers.', () =>
    process.memoryUsage.rss(),
  )
  return {
    registry,
    gauge,
    answered(route, outcome, seconds): void {
      requests.inc({ route, outcome })
      times.observe({ route }, seconds)
    },
  }
}
