import { mixer } from '../audio/mixer.ts'
import { isRanked } from './contest.ts'
import { button, dress, h, icon } from './dom.ts'
import { ghost } from './ghost.ts'
import { playOnline } from './join.ts'
import { frameMeter } from './meter.ts'
import { leaveMode } from './prompt.ts'
import type { Session } from './session.ts'
import { applyVolumes, setMuted } from './volume.ts'

export function toggleFullscreen({ view, words }: Session): Promise<void> {
  const change = view.host.matches(':fullscreen') ? document.exitFullscreen() : view.host.requestFullscreen()
  return change.catch(() => view.notify(words.fullScreenRefused))
}

/** Fills the bar above the game. Returns a function that brings it up to date. */
export function fillBar(session: Session): () => void {
  const { player, view, settings, words } = session
  const { host, status } = view
  const sound = mixer(player.stage)
  const full = (): boolean => host.matches(':fullscreen')

  const mute = button(undefined, '', () => {
    setMuted(session, !sound.muted)
    update()
  })
  const fullscreen = button(undefined, '', () => toggleFullscreen(session), {
    hidden: !document.fullscreenEnabled,
  })
  const menu = dress(
    button(undefined, '', () => (session.visit ? player.pause() : leaveMode(session)), { class: 'pause' }),
    'menu',
    words.menu,
  )
  const pause = button(undefined, '', () => (player.paused ? player.resume() : player.pause()), {
    class: 'pause',
  })
  const online = button('globe', '', () => playOnline(session), {
    class: 'pause meet',
    'aria-label': words.playOnline,
  })
  online.append(h('span', {}, words.playOnline))
  let metered = false
  const name = h('b')
  const detail = h('span', { class: 'soft' })

  const update = (): void => {
    const { run, game } = player
    const { screen, contest, visit } = session
    metered = !!session.notes.frameTime
    applyVolumes(session)
    dress(mute, sound.muted ? 'muted' : 'sound', sound.muted ? words.unmute : words.mute)
    dress(fullscreen, 'fullscreen', full() ? words.leaveFullScreen : words.fullScreen)
    dress(pause, 'pause', screen === 'pause' ? words.unpause : words.pause)
    mute.hidden = !Object.keys(run?.game.effects ?? {}).length
    pause.hidden = !!visit || (screen === 'play' ? !session.pausable : screen !== 'pause')
    menu.hidden = screen !== 'play' || (!visit && (session.pausable || session.modes.length < 2))
    online.hidden = !session.meetsFromBar
    const mode = run && game.modes && session.modeName(`${run.options.mode}`)
    const parts = [
      mode,
      isRanked(contest) && words.rankedRound,
      contest?.day && words.daily,
      screen === 'watch' && words.replay,
    ]
    name.textContent = session.title
    detail.textContent = parts.map((part) => (part ? ` · ${part}` : '')).join('')
  }

  const { exit } = settings
  if (exit)
    view.bar.append(
      h('a', { href: exit.href, 'aria-label': exit.label }, icon('back'), h('span', {}, exit.label)),
    )
  status.append(
    ghost(player, words, () => session.contest?.rival),
    frameMeter(player, words, () => metered),
  )
  view.bar.append(
    h('p', { class: 'title' }, name, detail),
    status,
    ...(settings.server ? [online] : []),
    mute,
    fullscreen,
    menu,
    pause,
  )
  host.addEventListener('fullscreenchange', () => {
    // The browser keeps the Escape that leaves full screen, and the player may have meant a pause.
    if (!full() && session.pausable) player.pause()
    update()
  })
  // The rules move between their own menus and play with no event.
  let pausable = false
  player.on('frame', () => {
    if (pausable !== session.pausable || online.hidden === session.meetsFromBar) update()
    pausable = session.pausable
  })
  return update
}
