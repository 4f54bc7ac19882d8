import { BUTTONS, inside, spokenFor } from '../browser/input/keyboard.ts'
import { watchPresses } from '../browser/input/presses.ts'
import { Cursor } from './cursor.ts'
import { pauseCodes, playCodes, pointed } from './help.ts'
import { playOnline } from './join.ts'
import { steer } from './pad.ts'
import type { Session } from './session.ts'
import { REST } from './taps.ts'

/** Gives keys and pads their meaning on each screen. */
export function obeyPresses(session: Session): void {
  const { player, view } = session
  const pointing = (): boolean => session.screen === 'play' && pointed(player)
  const cursor = new Cursor(player, view.host, pointing)
  let restless = 0
  for (const event of ['over', 'error'] as const)
    player.on(event, () => {
      restless = view.time
    })

  /** Whether this press is only the player still playing a round that has ended. */
  const hammering = (code: string): boolean => {
    const now = view.time
    if (!session.stopped || now - restless > REST || !playCodes(player).includes(code)) return false
    restless = now
    return true
  }

  /** Acts on a press, and returns whether it was the shell's. */
  const command = (code: string, repeat: boolean, event?: KeyboardEvent): boolean => {
    const { panel } = view
    if (!panel) {
      if (session.screen !== 'play') return false
      // A pad cannot reach the bar, which is all that a game's own menus leave of online play.
      if (code === 'PadSelect' && !repeat && !playCodes(player).includes(code)) {
        if (session.visit) player.pause()
        else if (session.meetsFromBar) playOnline(session)
      }
      if (!session.pausable || !pauseCodes(player).includes(code))
        return pointing() && cursor.press(code, repeat)
      if (!repeat) player.pause()
      return true
    }
    if (hammering(code)) return true
    if (!repeat && panel.take?.(code, event)) return true
    const spaceConfirms = session.screen === 'prompt' || session.screen === 'watch'
    const confirms = event
      ? !inside(event, BUTTONS) &&
        (/Enter$/.test(code) || (code === 'Space' && spaceConfirms && !inside(event, '[type=text]')))
      : code === 'PadStart' || (code === 'PadA' && session.screen === 'prompt' && !view.shadow.activeElement)
    const action = confirms ? panel.confirm : (code === 'Escape' || code === 'PadB') && panel.back
    if (action && !repeat) action()
    else if (!event) steer(code, view.shadow, view.first)
    // A held Enter would otherwise go on to press whichever button has the focus next.
    return !!action || (repeat && /Enter$/.test(code))
  }

  const onKey = (event: KeyboardEvent): void => {
    const { code } = event
    const here = event.composedPath().includes(view.host)
    const others = spokenFor(event)
    if (!here && (!player.active || others)) return
    session.keyLabels.learn(event)
    if (event.ctrlKey || event.altKey || event.metaKey) view.panel?.take?.('', event)
    else if (!(others && !view.panel && code !== 'Escape') && command(code, event.repeat, event)) {
      event.preventDefault()
    }
  }
  watchPresses(player, (code, repeat, event, seat) => {
    session.lastSeat = seat ?? session.lastSeat
    if (event) onKey(event)
    else if (player.active) command(code, repeat)
  })
  player.on('frame', () => view.frame.classList.toggle('by-pad', player.device === 'pad'))
}
