// Who flies, with which keys, and what is heard and seen when things happen to them.
import type { Context } from 'tickwright'
import { synth } from 'tickwright/audio'
import { label, particles, rumble, shake } from 'tickwright/fx'
import { effects as common } from '../effects.ts'
import type { controls } from '../flight.ts'

/** By seat. Any two differ in lightness as well as in hue, and each wears its name. */
export const CREWS = [
  { name: 'Comet', color: '#5fdcff' },
  { name: 'Ember', color: '#ff8a3d' },
  { name: 'Viper', color: '#c8ff5c' },
  { name: 'Nova', color: '#e07bff' },
] as const
export const GOLD = '#ffd166'

export const keyboards = [{ left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'], fire: ['KeyN'] }]

type Name = (typeof CREWS)[number]['name']

/** An effect in each crew's colour, such as `wreckComet`. */
function coloured<Kind extends string, Made>(
  kind: Kind,
  make: (color: string) => Made,
): Record<`${Kind}${Name}`, Made> {
  const entries = CREWS.map(({ name, color }) => [kind + name, make(color)])
  return Object.fromEntries(entries)
}

export const effects = {
  ...common,
  ...coloured('wreck', (color) => [
    particles({
      shape: 'square',
      count: 60,
      color: [color, color, 'white'],
      size: [2, 6],
      speed: [20, 280],
      spin: [-8, 8],
      drag: 1.2,
      life: [0.5, 1.3],
      additive: true,
    }),
    synth({ wave: 'noise', pitch: [900, 30], duration: 0.7, volume: 0.45 }),
    shake(6, 0.35),
    rumble({ strong: 1, seconds: 0.3 }),
  ]),
  ...coloured('warp', (color) => [
    particles({ count: 24, color, size: 3, speed: 110, life: 0.5, additive: true }),
    synth({ wave: 'sine', pitch: [200, 900], duration: 0.35, volume: 0.15 }),
  ]),
  ...coloured('hit', (color) => [
    label({ text: '+1', size: 30, color, outline: 'black', life: 1.1 }),
    synth({ wave: 'triangle', notes: 'E5 B5', duration: 0.08, volume: 0.25 }),
  ]),
  bump: [
    particles({ count: 8, color: 'white', size: 2, speed: [40, 140], life: 0.25, additive: true }),
    synth({ wave: 'triangle', pitch: [220, 90], duration: 0.1, volume: 0.3 }),
  ],
  star: [
    label({ text: 'Triple shot', size: 18, color: GOLD, outline: 'black' }),
    synth({ wave: 'sine', notes: 'A5 C#6 E6', duration: 0.06, volume: 0.2 }),
  ],
  count: synth({ wave: 'sine', pitch: 440, duration: 0.15, volume: 0.25 }),
}

export type Tick = Context<{ controls: typeof controls; effects: typeof effects }>
