import type { ModeNotes } from 'tickwright/shell'
import type { Horde } from './state.ts'

/** For the shell: the game has a title and an end of its own, and only a night under way is saved or paused. */
export const notes: ModeNotes<Horde> = {
  screens: ['pause'],
  playing: ({ scene, night }) => scene.name === 'night' && !night?.outcome,
}
