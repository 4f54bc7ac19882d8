/** A game that `tickwright new` can start from. */
export interface Template {
  /** Where it is in the package. */
  folder: string
  /** Its line in the help. */
  about: string
  /** Whether it comes with the server, asked for or not. */
  online?: boolean
}

/** Small games to make one's own, which take the project's name as their id. */
export const STARTERS: Record<string, Template> = {
  blank: { folder: 'templates/blank', about: 'A ball that moves, in one file' },
  platformer: {
    folder: 'templates/platformer',
    about: 'Run and jump to the flag: a tile map, slopes and a camera',
  },
  'top-down': {
    folder: 'templates/top-down',
    about: 'Fight through a crypt: pixel art, chasing monsters and lights',
  },
  puzzle: { folder: 'templates/puzzle', about: 'Get the orange into the basket: rigid bodies and ropes' },
  duel: {
    folder: 'templates/duel',
    about: 'Barge a penguin off the ice: online, side by side or against a bot',
    online: true,
  },
}

/** The starters, and then the arcade's games. */
export const TEMPLATES: Record<string, Template> = {
  ...STARTERS,
  dot: { folder: 'games/dot', about: "The arcade's Dot, in two modes" },
  coins: { folder: 'games/coins', about: "The arcade's Coins, with its maze and Horde" },
  asteroids: { folder: 'games/asteroids', about: "The arcade's Asteroids, in four modes" },
  gallery: { folder: 'games/gallery', about: "The arcade's Gallery, with its tin cans" },
  horde: { folder: 'games/coins/horde', about: 'A whole game, with menus, a shop, saves and two players' },
}
