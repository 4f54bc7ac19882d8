import { readProgress } from '../browser/progress.ts'
import { fillBar } from './bar.ts'
import { current } from './contest.ts'
import { floatBar } from './floating-bar.ts'
import { keepingFocus } from './focus.ts'
import { optionControls } from './options.ts'
import { settleScore } from './outcome.ts'
import { prompt } from './prompt.ts'
import { applyBindings } from './rebind.ts'
import { endScreen, errorScreen, pauseScreen } from './screens.ts'
import type { Screen, Session } from './session.ts'
import { watchStorage } from './store.ts'
import { TapGuard } from './taps.ts'
import type { Panel } from './view.ts'

const PANELS: Partial<Record<Screen, (session: Session) => Panel | undefined>> = {
  prompt,
  pause: pauseScreen,
  over: (session) => (session.shows('end') ? endScreen(session) : undefined),
  error: errorScreen,
  watch: ({ viewer }) => viewer,
}

function panelOf(session: Session): Panel | undefined {
  const { screen, visit } = session
  return visit && screen !== 'error' && screen !== 'watch' ? visit.panel() : PANELS[screen]?.(session)
}

/** Deals a daily challenge again if midnight has passed before its first tick. */
function keepUpWithDate(session: Session): void {
  const { screen, player } = session
  if (player.run?.tick || (screen !== 'prompt' && screen !== 'play')) return
  const { contest } = session
  if (contest && contest !== current(contest)) session.round(screen, contest.options, contest)
}

/** Deals the round at the prompt again if another tab has changed the progress that it started from. */
function keepUpWithProgress(session: Session): void {
  const { run, borrowed } = session.player
  if (session.screen !== 'prompt' || borrowed.has(run)) return
  if (JSON.stringify(readProgress(run.game)) !== JSON.stringify(run.progress))
    session.round('menu', run.options)
}

/** Keeps what is shown in step with the player, the date and what is stored. */
export function present(session: Session, signal: AbortSignal): void {
  const { player, view } = session
  const taps = new TapGuard(player, view)
  const updateBar = fillBar(session)
  const fit = floatBar(player, view)
  let shown: Screen = 'loading'
  /** The screen's own panel, which another may have interrupted. */
  let panel: Panel | undefined
  let touched = false
  /** Whether something has been stored since the prompt's progress was last compared. */
  let stored = false
  // The line shows where a dark picture ends.
  Object.assign(player.field.style, { visibility: 'visible', boxShadow: '0 0 0 1px #3d3760' })

  const draw = (): void => {
    const { screen } = session
    const { run } = player
    if (screen === 'error') session.stopWatching()
    if (run) applyBindings(session)
    // The first prompt leaves the focus alone: the page may be somebody's article.
    const focus = touched && view.mayFocus && (player.active || !!view.shadow.activeElement)
    panel = panelOf(session)
    const endless = run && !session.visit && !run.game.over && screen !== 'watch' && screen !== 'error'
    view.dock.replaceChildren(...(endless ? optionControls(session) : []))
    if (panel) view.open(panel, focus)
    else view.close()
    // On-screen controls keep their room, but show only while they work.
    player.root.style.visibility = screen === 'play' ? '' : 'hidden'
    if (screen === 'play' && focus) player.root.focus({ preventScroll: true })
    if (session.stopped && shown === 'play') taps.wait()
    if (screen === 'play' && shown !== 'play') {
      view.say('')
      taps.shield()
    }
    view.frame.classList.toggle('running', screen === 'play' || screen === 'watch')
    updateBar()
    fit()
    touched ||= screen !== 'loading'
    shown = screen
  }

  /** Takes up bests, bindings and the mute, and disturbs the panel only if it would read otherwise. */
  const reread = (): void => {
    if (player.run) applyBindings(session)
    updateBar()
    const { screen } = session
    if (view.panel !== panel || (screen !== 'prompt' && screen !== 'pause')) return
    const fresh = panelOf(session)!
    if (fresh.element.textContent === panel?.element.textContent) return
    panel = fresh
    keepingFocus(
      view.shadow,
      () => view.renew(fresh),
      (control) => control.dataset.key ?? control.textContent,
    )
  }
  watchStorage(reread, signal)
  watchStorage(() => {
    stored = true
  }, signal)
  session.saveListeners.push(() => session.screen === 'prompt' && reread())
  player.on('seats', () => queueMicrotask(() => session.ended || reread()))

  // An option that was set by pointing must not keep the keys that play the game.
  for (const type of ['pointerup', 'click'] as const)
    view.frame.addEventListener(type, (event) => {
      if (event.pointerType && (event.target as Element).closest('label.option'))
        (view.first ?? player.root).focus({ preventScroll: true })
    })

  session.redraw = () => {
    session.release()
    // In play the focus belongs to the game, or a slider would take its arrow keys.
    if (session.screen === 'play') draw()
    else if (session.screen !== 'loading') keepingFocus(view.shadow, draw)
  }
  for (const event of ['pause', 'resume', 'over', 'error'] as const)
    player.on(event, () => session.screen !== shown && session.redraw())
  player.on('over', (run) => {
    if (session.screen !== 'over' || session.shows('end')) return
    settleScore(session)
    // After the frame's ticks, and after whatever the last of them asked for.
    queueMicrotask(
      () => player.run === run && session.screen === 'over' && session.round('prompt', run.options),
    )
  })
  player.on('unkept', () => view.notify(session.words.progressNotStored))
  player.on('start', () => session.screen !== 'watch' && !session.online?.dealing && session.redraw())
  player.on('frame', (time) => {
    // A change that outlasts a frame is a download, whose progress bar is under the panel.
    if (view.panel && session.screen === 'loading') view.close()
    if (view.panel === panel) {
      keepUpWithDate(session)
      if (stored) keepUpWithProgress(session)
      stored = false
    }
    view.refresh(time)
  })
  updateBar()
  session.redraw()
}
