import { startLoading } from '../core/assets.ts'
import type { Controls, Game, Tables } from '../core/game.ts'
import { modeOf, resolveOptions } from '../core/options.ts'
import { createRun, type Run } from '../core/run.ts'
import { Stage } from '../core/stage.ts'
import { fail, oneOf } from '../math/check.ts'
import { hasAttention, seekAttention } from './attention.ts'
import { resolveControls } from './bindings.ts'
import { Clock } from './clock.ts'
import { element, listenUntil } from './dom.ts'
import { pageHost } from './host.ts'
import { Inputs } from './inputs.ts'
import { watchKeys } from './keys.ts'
import { choosePainter } from './painter.ts'
import type { MountSettings, Player, RoundSettings } from './player.ts'
import { watchPointers } from './pointers.ts'
import { Screen } from './screen.ts'

/** Each game's loaded assets, so that a restart or a second mount starts at once. */
const loaded = /* @__PURE__ */ new WeakMap<Game, Record<string, unknown>>()

/** Shows a game in an element of the page, and starts it as soon as its assets have loaded. */
export function mount<State, T extends Tables>(
  game: Game<State, T>,
  host: Element | null,
  settings?: MountSettings<NoInfer<T>>,
): Player<State, T>
export function mount(game: Game, host: Element | null, settings: MountSettings = {}): Player {
  if (!host?.append) return fail('mount', 'an element', host)
  const { interactive = true } = settings
  let { touch, options } = settings
  let mode = modeOf(game, options)
  resolveOptions(mode.options, options)
  oneOf('renderer', settings.renderer, [undefined, 'webgl2', 'canvas'])

  const life = new AbortController()
  const listen = listenUntil(life.signal)
  const stage = new Stage()
  const inputs = new Inputs()
  const clock = new Clock()
  const screen = new Screen(host, () => guard(draw))
  const { root, field, canvas } = screen
  const [painter, renderer] = choosePainter(canvas, settings.renderer, stage, listen)
  const calm = matchMedia('(prefers-reduced-motion)')
  let bindings: Controls = {}
  /** The progress bar or the error message. */
  let notice: HTMLElement | undefined
  /** Stands for the load under way; a later restart replaces it. */
  let loading: object | undefined
  let controllers: Promise<unknown> | undefined
  /** Whether the last tick is shown as it is, as no next one is on its way. */
  let still = true
  let request = 0

  const stop = (error: unknown): void => {
    if (player.error || life.signal.aborted) return
    player.error = error ?? 'Error'
    notice?.remove()
    notice = screen.say(`The game has stopped.\n\n${(error as Error)?.message ?? error}`)
    console.error(error)
    stage.send('error', error)
  }

  const guard = (work: () => unknown): void => {
    try {
      if (!player.error && !life.signal.aborted) work()
    } catch (error) {
      stop(error)
    }
  }

  const draw = (): void => {
    if ((screen.fit(mode) || screen.seen) && player.run && !loading)
      painter?.frame(player.run, still ? 1 : clock.between)
  }

  const tick = (): void => {
    const { run, source } = player
    if (!run || loading) return
    const live = inputs.take(Object.keys(player.controls))
    const ended = run.over
    const frame = source && !ended ? source() : live
    still = ended || !frame
    if (!frame) return
    run.step(frame)
    stage.perform(run)
    if (!ended && run.over) stage.send('over', run)
  }

  const refresh = (now: number): void => {
    request = requestAnimationFrame(refresh)
    stage.calm = calm.matches
    stage.send('frame', now)
    const halted = player.paused || loading || player.error
    let ticks = clock.advance(now, halted ? 0 : (mode.rate ?? 60) * player.speed)
    if (halted) inputs.settle()
    while (ticks-- && !player.paused) guard(tick)
    guard(draw)
  }

  const setPaused = (paused: boolean): void => {
    if (paused === player.paused) return
    player.paused = paused
    if (!paused) inputs.settle()
    stage.send(paused ? 'pause' : 'resume')
  }

  const prepare = (next: Game): void => {
    mode = next
    notice?.remove()
    loading = player.error = undefined
    player.bindings = bindings
    inputs.slack = Math.max(...mode.size) / 500
    screen.fit(mode)
    if (interactive && mode.controls)
      controllers ??= import('./controllers.ts').then(
        (module) => life.signal.aborted || module.default(player, inputs, listen),
        stop,
      )
    if (!painter) stop(new Error('This browser cannot draw on a canvas.'))
  }

  const player: { -readonly [K in keyof Player]: Player[K] } = {
    game,
    root,
    field,
    stage,
    renderer,
    run: undefined as never,
    ready: undefined as never,
    error: undefined,
    source: undefined,
    paused: false,
    speed: 1,
    controls: {},
    get bindings() {
      return bindings
    },
    set bindings(value) {
      bindings = value
      player.controls = resolveControls(mode.controls, value)
    },
    get touch() {
      return touch ?? inputs.device === 'touch'
    },
    set touch(value) {
      touch = value
    },
    get device() {
      return inputs.device
    },
    get active() {
      return hasAttention(root)
    },
    on: (event, listener) => stage.on(event, listener),
    point: (event) => inputs.point({ id: 0, ...event }),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    step(): void {
      guard(tick)
      still = true
    },
    show(run: Run): void {
      if (life.signal.aborted) return
      prepare(run.game)
      player.run = run
      still = true
      inputs.settle()
      stage.send('start', run)
    },
    restart(round: RoundSettings = {}): Promise<void> {
      if (life.signal.aborted) return player.ready
      const next = modeOf(game, round.options ?? options)
      options = resolveOptions(next.options, round.options ?? options)
      prepare(next)
      const assets = loaded.get(next) ?? {}
      const loads = loaded.has(next) ? [] : startLoading(next, assets, pageHost)
      const start = (): void =>
        guard(() => {
          loaded.set(next, assets)
          const run = createRun(next, {
            seed: round.seed ?? Math.floor(Math.random() * 1e9),
            options,
            assets,
          })
          run.tape = []
          player.show(run)
        })
      if (loads.length) {
        const bar = element('progress', 'position:absolute;inset:0;margin:auto;width:50%', field)
        notice = loading = Object.assign(bar, { max: loads.length, value: 0, ariaLabel: 'Loading' })
        loads.push(
          Promise.all(loads.map((load) => load.then(() => bar.value++))).then(
            () => loading === bar && start(),
            (error) => loading === bar && stop(error),
          ),
        )
      } else start()
      player.ready = new Promise((resolve) => {
        const off = stage.on('destroy', resolve)
        Promise.all([loads.at(-1), controllers]).then(() => resolve(off()))
      })
      return player.ready
    },
    destroy(): void {
      if (life.signal.aborted) return
      life.abort()
      cancelAnimationFrame(request)
      stage.send('destroy')
      painter?.destroy()
      screen.destroy()
    },
  }

  if (interactive) {
    root.tabIndex = 0
    canvas.style.cssText = 'touch-action:none;user-select:none;-webkit-user-select:none'
    stage.on('destroy', seekAttention(root, host, listen))
    watchKeys(player, inputs, listen)
    watchPointers(player, canvas, inputs, listen)
    listen(
      window,
      'pointerdown',
      (event: PointerEvent) => {
        inputs.device = event.pointerType === 'mouse' ? 'mouse' : 'touch'
      },
      true,
    )
  }
  request = requestAnimationFrame(refresh)
  player.restart(settings)
  return player
}
