import { element } from './dom.ts'
import type { PagePlayer } from './page-player.ts'

const LOOK =
  'position:absolute;inset:auto 0 8%;margin:auto;width:fit-content;max-width:80%;padding:.6em 1em;border-radius:.6em;' +
  'border:1px solid #fff6;background:#223e;color:#fff;font:600 16px/1.4 system-ui,sans-serif;text-align:center;pointer-events:none'

/** Pauses the game when a seat's pad is unplugged, and says over the picture whom it is waiting for. */
export function waitForPlayers(player: PagePlayer): void {
  const { lobby, on } = player
  const banner = Object.assign(element('div', LOOK), { role: 'status' })
  const unplugged = (): number[] => lobby.seats.filter((seat) => seat.unplugged).map((seat) => seat.index)
  const live = (): boolean => !player.source && !player.error && player.run?.over === false
  let lost: number[] = []
  let pausedHere = false

  /** A round does not begin with a player who has gone. */
  const dismiss = (): void => {
    if (!player.run?.tick) for (const seat of lobby.seats) if (seat.unplugged) seat.leave()
  }
  on('start', dismiss)
  on('resume', () => {
    pausedHere = false
    dismiss()
  })
  on('frame', () => {
    const before = lost
    lost = unplugged()
    if (live() && !player.paused && lost.some((index) => !before.includes(index))) {
      pausedHere = true
      player.pause()
    } else if (pausedHere && !lost.length && lobby.resumes) player.resume()

    const awaited = player.paused ? lost : []
    const words = live() && (lobby.missing || awaited.length) ? lobby.notice(lobby.missing, awaited) : ''
    if (words === banner.textContent) return
    banner.textContent = words
    if (words) player.field.append(banner)
    else banner.remove()
  })
}
