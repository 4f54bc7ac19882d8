// The screen, the controls, and what lasts from one night to the next.
export const SIZE = [360, 240] as const
export const SECOND = 60
export const MINUTE = 60 * SECOND

export const controls = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
}

/** A second player's part of the keyboard. */
export const keyboards = [{ left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'] }]

/** What the keeper sells, with the price of each step. */
export const WARES = {
  heart: {
    name: 'Stout heart',
    prices: [100, 1200, 6000],
    pitch: 'Twenty more health. You look as if you need it.',
  },
  might: {
    name: 'Whetstone',
    prices: [150, 1500, 6000, 15000],
    pitch: 'Every weapon hits 15% harder. Even the bell.',
  },
  sickle: {
    name: 'Moon sickle',
    prices: [300],
    pitch: 'A new weapon for your cards. It always comes back. Duck.',
  },
  magnet: {
    name: 'Lodestone',
    prices: [200, 2500],
    pitch: 'Coins come to you from further off. I have six.',
  },
  boots: { name: 'Good boots', prices: [250, 3500], pitch: 'A little faster. Their last owner was not.' },
  oil: { name: 'Lamp oil', prices: [2000], pitch: 'A new weapon for your cards. Spill it, and walk away.' },
  armour: { name: 'Buckler', prices: [400, 3000, 10000], pitch: 'Every bite hurts less. Hardly chewed.' },
  purse: {
    name: 'Deep purse',
    prices: [800, 7000],
    pitch: 'Each coin counts for more, so levels come sooner.',
  },
  storm: {
    name: 'Bottled storm',
    prices: [8000],
    pitch: 'A new weapon for your cards. Do not shake the bottle.',
  },
  feather: {
    name: 'Red feather',
    prices: [20000],
    pitch: 'Get up again, once a night. No, it is not one of mine.',
  },
}
export type Ware = keyof typeof WARES
export type Owned = Partial<Record<Ware, number>>

export const progress = {
  name: '',
  bank: 0,
  owned: {} as Owned,
  nights: 0,
  wins: 0,
  /** The longest night so far, in ticks. */
  longest: 0,
  shake: true,
  rumble: true,
}
export type Progress = typeof progress

/** Ticks as minutes and seconds. */
export function clock(ticks: number): string {
  return `${Math.floor(ticks / MINUTE)}:${`${Math.floor(ticks / SECOND) % 60}`.padStart(2, '0')}`
}

/** What a seat is called: the typed name is the first player's. */
export function nameOf(seat: number, name: string): string {
  return seat ? 'Friend' : name
}
