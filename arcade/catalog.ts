import type { ModeNotes } from 'tickwright/shell'
import { notes as horde } from '../games/coins/horde/notes.ts'

/** What a game's page is made from. */
export interface Page extends ModeNotes {
  title: string
  pitch: string
  /** The CSS colour of its buttons and its glow. */
  accent: string
  modes?: Record<string, ModeNotes>
}

/** A game with a card on the front page. */
export interface Entry extends Page {
  /** The mode that its links lead to. */
  featured: string
  /** The mode that a bot plays on the front page: the liveliest. */
  shown: string
  modes: Record<string, ModeNotes & { title: string }>
}

/** The arcade's games, by id, which is also the folder of each one's page. */
export const CATALOG: Record<string, Entry> = {
  dot: {
    title: 'Dot',
    pitch: 'One red ball, one blue. Catch it, and it is somewhere else.',
    accent: '#ff8a98',
    featured: 'classic',
    shown: 'sprint',
    modes: {
      classic: { title: 'Classic', goal: 'Catch the blue ball with the red one, for as long as you like.' },
      sprint: {
        title: 'Sprint',
        goal: 'Thirty seconds. The dot shrinks and flees; quick catches build a streak.',
      },
    },
  },
  coins: {
    title: 'Coins',
    pitch: 'Thirty seconds, three coins. Go for the gold, or for the nearest?',
    accent: '#ffc94d',
    featured: 'classic',
    shown: 'powerups',
    modes: {
      classic: {
        title: 'Classic',
        goal: 'Gold scores 10, silver 5, bronze 2. Can you beat 113 in thirty seconds?',
      },
      powerups: {
        title: 'Power-ups',
        goal: 'Take three coins in five seconds to bring out a special one: more time, a boost or a gamble.',
      },
      maze: {
        title: 'Maze',
        goal: 'Take the gold to open each exit, and mind the baddies. A red coin lets you smash them, and cracked walls.',
      },
      horde: { title: 'Horde', ...horde },
    },
  },
  asteroids: {
    title: 'Asteroids',
    pitch: 'No friction and no edges. Split the rocks before they find you.',
    accent: '#6fd6ff',
    featured: 'arcade',
    shown: 'arcade',
    modes: {
      classic: { title: 'Classic', goal: 'Free flight: turn, thrust and brake, with nothing in the way.' },
      arcade: {
        title: 'Arcade',
        goal: 'Three lives, wave after wave of rocks, and a saucer that shoots back.',
      },
      duel: {
        title: 'Duel',
        goal: 'The first to five hits wins. Stars give a triple shot.',
      },
      swarm: {
        title: 'Swarm',
        goal: 'Thousands of bouncing rocks. How many can your device take?',
        frameTime: true,
        saves: 'off',
      },
    },
  },
  gallery: {
    title: 'Gallery',
    pitch: 'Targets on the loose. Wait until they cross, then shoot.',
    accent: '#8be9a8',
    featured: 'classic',
    shown: 'attack',
    modes: {
      classic: { title: 'Classic', goal: 'Clear all ten targets. One shot hits every target under it.' },
      attack: {
        title: 'Score attack',
        goal: 'Aim for the centre, count your shots, and spare the doves.',
      },
      cans: {
        title: 'Tin cans',
        goal: 'Aim, and let go to throw. Knock every can off at ten stalls: the fewest balls wins.',
      },
    },
  },
}

/** Examples from the repository that have a page too. */
export const EXAMPLES: Record<string, Page> = {
  platformer: {
    title: 'Platformer',
    pitch: 'A platformer with slopes and ledges, which tickwright new can start you from.',
    accent: '#ffb070',
    goal: 'Run and jump to the flag at the far end. Each coin on the way scores a point.',
  },
  breakout: {
    title: 'Breakout',
    pitch: 'A paddle, a ball and a wall of bricks, in under 150 lines.',
    accent: '#c5a8ff',
    goal: 'Keep the ball up, and break every brick.',
  },
}

export const PAGES: Record<string, Page> = { ...CATALOG, ...EXAMPLES }
