import { type Bot, distance, type Frame, type Point, polar, type Random, sweep, TAU } from 'tickwright'
import { type Menu, menuCommand, usableItems } from 'tickwright/ui'
import { KINDS } from './night/crowd.ts'
import { kingOf } from './night/king.ts'
import { MIDDLE, WALLS } from './night/map.ts'
import type { Card, Hero, Night } from './night/state.ts'
import type { Horde } from './state.ts'

/** The eight ways that keys can go. */
const MOVES = Array.from({ length: 8 }, (_, i) => polar((i * TAU) / 8, 1))
const FORESIGHT = 18
const BEST_CARDS: Card[] = [
  'bell',
  'wisp',
  'sickle',
  'spark',
  'storm',
  'oil',
  'haste',
  'might',
  'reach',
  'magnet',
  'heart',
  'boots',
  'soup',
]
/** The button that leads on, in each menu on the way through a night. */
const ONWARD: Record<string, string> = {
  title: 'Start',
  welcome: 'Light the lamp',
  result: 'Done',
  shop: 'Leave',
  Options: 'Back',
}

interface Skill {
  /** Ticks from one look at the screen to the next. */
  glance: number
  /** How wide a berth it gives to foes. */
  caution: number
  pick(cards: Card[], random: Random): Card
}

/** What is most worth walking to. */
function goalOf(night: Night, hero: Hero): Point {
  const worth = ({ kind, value }: Night['drops'][number]): number =>
    ({ coin: Math.min(value, 4), chest: 12, magnet: 8, soup: hero.health < 70 ? 15 : 0.1 })[kind]
  let [goal, best] = [kingOf(night) ?? MIDDLE, kingOf(night) ? 0.1 : 0]
  for (const drop of night.drops) {
    const appeal = worth(drop) / (10 + distance(drop, hero))
    if (!drop.pulled && appeal > best) [goal, best] = [drop, appeal]
  }
  return goal
}

function keysFor({ x, y }: Point): string[] {
  return [x < -0.1 && 'left', x > 0.1 && 'right', y < -0.1 && 'up', y > 0.1 && 'down'].filter(
    (key) => key !== false,
  )
}

/** The way that gets nearest to the goal for the least danger. */
function steer(night: Night, hero: Hero, { caution }: Skill, random: Random): Point {
  const goal = goalOf(night, hero)
  const foes = night.crowd.filter((foe) => distance(foe, hero) < 70)
  const motes = night.dust.map(({ x, y, velocity }) => ({
    x: x + velocity.x * FORESIGHT,
    y: y + velocity.y * FORESIGHT,
  }))
  const costs = MOVES.map(({ x, y }) => {
    const free = sweep(hero, { x: x * FORESIGHT, y: y * FORESIGHT }, WALLS)?.time ?? 1
    const at = { x: hero.x + x * FORESIGHT * free, y: hero.y + y * FORESIGHT * free }
    const danger = (thing: Point, reach: number): number => {
      const near = Math.max(0, 1 - distance(thing, at) / reach)
      return near * near
    }
    let cost = distance(at, goal) + (1 - free) * 30 + random.float(0, 4)
    for (const foe of foes) cost += danger(foe, foe.r + caution) * KINDS[foe.kind].bite * 16
    for (const mote of motes) cost += danger(mote, 16) * 200
    return cost
  })
  return MOVES[costs.indexOf(Math.min(...costs))]
}

function answer(menu: Menu, skill: Skill, random: Random): Frame {
  const cards = usableItems(menu).map(({ id }) => id as Card)
  return { commands: [menuCommand(menu, ONWARD[menu.id] ?? skill.pick(cards, random))] }
}

function lamplighter(skill: Skill): Bot<Horde> {
  return ({ menu, night }, { seat, random, tick }) => {
    if (menu?.open) return (menu.seat ?? seat) === seat && tick % 20 === 0 ? answer(menu, skill, random) : {}
    if (!night) return {}
    const hero = night.heroes[seat]
    return { down: keysFor(tick % skill.glance ? hero.stride : steer(night, hero, skill, random)) }
  }
}

const wisely = (cards: Card[]): Card => BEST_CARDS.find((card) => cards.includes(card))!

export const bots = {
  expert: lamplighter({ glance: 8, caution: 30, pick: wisely }),
  regular: lamplighter({
    glance: 20,
    caution: 28,
    pick: (cards, random) => (random.chance(0.6) ? wisely(cards) : random.pick(cards)),
  }),
  novice: lamplighter({ glance: 30, caution: 20, pick: (cards, random) => random.pick(cards) }),
}
