// How the monkey gets through menus: it tries all that they offer, but spends most of a round in play.
import type { Run } from '../core/types/game.ts'
import type { Frame } from '../core/types/input.ts'
import type { Random } from '../math/random.ts'
import type { Menu, MenuCommand, MenuValue, Widget } from '../ui/model/types.ts'
import { commandFor, menuCommand } from '../ui/rules/commands.ts'
import { openMenus } from '../ui/rules/find.ts'
import { offersOf } from './menus.ts'
import { ODD_TEXT } from './odd-text.ts'
import { Openers, type Tally } from './openers.ts'

/** What the monkey learns of a mode's menus, and keeps from round to round. */
export interface MenuLore {
  /** What came of pressing each action of each seat. */
  presses: Map<string, Tally>
  /** The items that have ended a round, as Quit does. */
  endings: Set<string>
}

/** One tick's input: the gestures that are let through, and perhaps a command for a menu, from a certain seat. */
export interface Steering {
  frames: (Frame | undefined)[]
  command?: MenuCommand
  seat?: number
}

/** Ticks of one visit to menus after which it heads for the way out, and after which it plays on with them open. */
const HURRY = 40
const PATIENCE = 80
/** The chances in a tick of using a HUD's buttons, and a menu that has outlasted its patience. */
const ASIDE = 1 / 60
const LINGERING = 1 / 4
/** The share of visits that start with random keys and pointers, and the most ticks that those last. */
const FUMBLING = 1 / 4
const FUMBLE_TICKS = 20
const KEYS = ['up', 'down', 'left', 'right', 'confirm', 'back'] as const

interface Offer {
  menu: Menu
  item: Widget
  key: string
}

function valueFor(item: Widget, random: Random): MenuValue | undefined {
  if (item.kind === 'toggle') return !item.value
  if (item.kind === 'choice') return random.pick(item.options)
  if (item.kind === 'field') return random.pick(ODD_TEXT)
  if (item.kind !== 'slider') return undefined
  const { min, max, step } = item
  return random.pick([min, max, min + step * random.int(0, Math.floor((max - min) / step))])
}

function leadsOut({ menu, item }: Offer): boolean {
  return (
    item.kind === 'back' || ((item.kind === 'button' || item.kind === 'card') && !item.stay && !menu.stay)
  )
}

/** Steers one round of the monkey through its menus. */
export class Navigator {
  /** Whether a menu has been open. */
  met = false
  readonly #run: Run
  readonly #random: Random
  readonly #lore: MenuLore
  readonly #openers: Openers
  /** Whether this round is one of those that leave play all but undisturbed. */
  readonly #calm: boolean
  /** How often each item has been used in this round. */
  readonly #uses = new Map<string, number>()
  /** The ticks for which menus have been open without a break. */
  #visit = 0
  #fumbling = 0
  /** The item that was used in the last tick. */
  #last: string | undefined

  constructor(run: Run, random: Random, lore: MenuLore) {
    this.#run = run
    this.#random = random
    this.#lore = lore
    this.#calm = random.chance(0.5)
    this.#openers = new Openers(lore.presses, this.#calm)
  }

  /** Decides the next tick, given what the seats' gestures would do. */
  steer(gestures: (Frame | undefined)[]): Steering {
    const random = this.#random
    const menus = openMenus(this.#run.state).filter(({ seat }) => (seat ?? 0) < gestures.length)
    const blocking = menus.filter((menu) => menu.keys)
    this.met ||= menus.length > 0
    // Until a mode has shown a menu, there is nothing to learn.
    if (!this.met && !this.#lore.presses.size) return { frames: gestures }
    this.#last = undefined
    this.#openers.learn(blocking.length > 0, this.#run.tick)
    this.#visit = blocking.length ? this.#visit + 1 : 0
    if (this.#visit === 1) this.#fumbling = random.chance(FUMBLING) ? random.int(1, FUMBLE_TICKS) : 0
    if (!this.#visit) {
      const frames = this.#openers.filter(gestures, this.#run.tick)
      return { frames, ...(menus.length > 0 && random.chance(ASIDE) && this.#use(menus, true)) }
    }
    if (this.#visit > PATIENCE)
      return { frames: gestures, ...(random.chance(LINGERING) && this.#use(menus, true)) }
    if (this.#visit <= this.#fumbling) {
      const menu = random.pick(blocking)
      return {
        frames: gestures,
        command: commandFor(menu, { do: random.pick(KEYS) }),
        seat: menu.seat ?? undefined,
      }
    }
    const used = this.#use(blocking)
    return used ? { frames: gestures.map((frame) => frame && {}), ...used } : { frames: gestures }
  }

  /** Learns from the round's last tick. */
  finish(): void {
    if (this.#last && this.#run.over) this.#lore.endings.add(this.#last)
  }

  /** Uses one item of some menus. What it has used least is the likeliest, so no loop of pages holds it. */
  #use(menus: Menu[], inPlay = false): Omit<Steering, 'frames'> | undefined {
    const offers = menus.flatMap((menu) =>
      offersOf(menu).map((item): Offer => ({ menu, item, key: `${menu.id}\n${item.id}` })),
    )
    const weights = offers.map((offer) => this.#weigh(offer))
    let drawn = this.#random.float() * weights.reduce((sum, weight) => sum + weight, 0)
    const chosen = offers.find((_, i) => {
      drawn -= weights[i]
      return drawn < 0
    })
    if (!chosen) return undefined
    const { menu, item, key } = chosen
    const uses = 1 + (this.#uses.get(key) ?? 0)
    // A button that is always there may well be Restart.
    if (inPlay && this.#calm && !leadsOut(chosen) && !this.#random.chance(1 / uses ** 4)) return undefined
    this.#uses.set(key, uses)
    this.#last = key
    return { command: menuCommand(menu, item.id, valueFor(item, this.#random)), seat: menu.seat ?? undefined }
  }

  #weigh(offer: Offer): number {
    const uses = 1 + (this.#uses.get(offer.key) ?? 0)
    const weight = (this.#lore.endings.has(offer.key) ? 0.05 : 1) / (uses * uses)
    if (!leadsOut(offer)) return weight
    // A way out that is as likely as the rest would leave pages and shops all but untried.
    return this.#visit > HURRY ? weight * 1000 : weight / 3
  }
}
