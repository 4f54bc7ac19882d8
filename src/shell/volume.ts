import { mixer } from '../audio/mixer.ts'
import type { Effect } from '../core/types/game.ts'
import { h } from './dom.ts'
import { slider } from './options.ts'
import type { Session } from './session.ts'
import { prefer, preference } from './store.ts'

const LEVELS = { music: 'musicVolume', sounds: 'soundVolume' } as const

export type Channel = keyof typeof LEVELS

/** Gives the mixer what the player has chosen for the site. What the game's own code set stands until then. */
export function applyVolumes({ player, store, words }: Session): void {
  const sound = mixer(player.stage)
  sound.notice = words.noSound
  sound.muted = preference(store, 'muted') ?? sound.muted
  for (const channel of ['music', 'sounds'] as const)
    sound[LEVELS[channel]] = preference(store, channel) ?? sound[LEVELS[channel]]
}

export function volumeOf({ player }: Session, channel: Channel): number {
  return mixer(player.stage)[LEVELS[channel]]
}

export function setVolume(session: Session, channel: Channel, volume: number): void {
  if (volume === volumeOf(session, channel)) return
  prefer(session.store, channel, volume)
  applyVolumes(session)
}

export function setMuted(session: Session, muted: boolean): void {
  if (muted === mixer(session.player.stage).muted) return
  prefer(session.store, 'muted', muted)
  applyVolumes(session)
}

/** A slider for music and one for sounds, each if the mode on show has any. */
export function volumeSliders(session: Session): HTMLElement | false {
  const { player, words } = session
  const effects = Object.values<Effect | readonly Effect[]>(player.run.game.effects ?? {}).flat()
  const heard = { music: 'clips', sounds: 'clip' }
  const sliders = (['music', 'sounds'] as const)
    .filter((channel) => effects.some((effect) => heard[channel] in effect))
    .map((channel) =>
      slider(
        words,
        words[channel],
        { min: 0, max: 100, step: 5 },
        Math.round(volumeOf(session, channel) * 100),
        (percent) => setVolume(session, channel, percent / 100),
      ),
    )
  return sliders.length > 0 && h('div', { class: 'volumes' }, ...sliders)
}
