import { button, h } from './dom.ts'
import { scoreText } from './ghost.ts'
import { explaining } from './message.ts'
import type { Saved } from './saves/index.ts'
import type { Session } from './session.ts'
import { clock } from './words.ts'

/** How far a save had come: the time played and, in a game that has one, the score. */
export function extent({ player: { game }, words }: Session, { options, tick, rate, score }: Saved): string {
  const mode = game.modes ? game.modes[`${options.mode}`] : game
  return clock(tick / rate) + (mode?.score ? ` · ${words.score} ${scoreText(mode, words, score)}` : '')
}

/** Puts a save on show, at the pause screen if the mode has one. A refusal leaves all as it was. */
export function loadSave(session: Session, saved: Saved, close?: () => void): Promise<void> {
  const { saves, view, words } = session
  const load = async (): Promise<void> => {
    session.hold()
    const loaded = await saves.load(saved)
    if (loaded.date < saved.date) view.notify(words.earlierSave)
  }
  return explaining(session, words.cannotLoad, () => session.change(load), close)
}

/** What Continue would load in the mode on show. */
export function latestSave({ saves, saving }: Session): Saved | undefined {
  return saving === 'off' ? undefined : saves.latest()
}

export function continueButton(session: Session): HTMLElement | undefined {
  const saved = latestSave(session)
  if (!saved) return
  const element = button(undefined, session.words.continue, () => loadSave(session, saved), {
    'data-key': 'continue',
  })
  element.append(' ', h('bdi', { class: 'soft' }, extent(session, saved)))
  return element
}
