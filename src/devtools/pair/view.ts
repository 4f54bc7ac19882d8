import type { Match } from '../../online/match/types.ts'
import { button, dress, h } from '../../shell/dom.ts'
import { roomLinkStart } from '../../shell/link.ts'
import { PAIR_STYLE, STYLE } from '../style.ts'
import type { Lag } from './lag.ts'
import { makeSide } from './side.ts'

/** What a pair plays, and over what connection. */
export interface Pairing {
  /** The mode's name, or `''` in a game of one mode. */
  mode: string
  lag: Lag
}

const NAMES = ['Left', 'Right']

function slider(lag: Lag, name: keyof Lag, label: string, max: number, changed: () => void): HTMLElement {
  const figure = h('output', { 'aria-live': 'off' }, `${lag[name]} ms`)
  const range: HTMLInputElement = h('input', {
    type: 'range',
    'aria-label': label,
    max,
    step: 10,
    value: lag[name],
    input(): void {
      lag[name] = range.valueAsNumber
      figure.value = `${lag[name]} ms`
      changed()
    },
  })
  return h('label', { class: 'row' }, label, range, figure)
}

/** Two copies of the author's page over the whole window, as two players of one room. */
export class PairView {
  readonly #host = document.createElement('tickwright-pair')
  readonly #sides = h('div', { class: 'sides' })
  readonly #lag: Lag
  /** A room's link, all but its code. */
  readonly #link: string
  readonly #health: string
  readonly #stops: (() => void)[]
  #frames: HTMLIFrameElement[] = []
  #matches: Match[] = []
  /** The side that has the keys, or had them last. */
  #active = 0

  constructor(id: string, server: string, { mode, lag }: Pairing, changed: () => void, closed: () => void) {
    this.#lag = lag
    this.#health = server.replace(/\/?$/, '/health')
    this.#link = `${location.href.split('#')[0]}${roomLinkStart(id)}${encodeURIComponent(mode)}/`
    const header = h(
      'header',
      // After a click here, the keys go back to the game.
      { pointerup: () => setTimeout(() => this.#focus(this.#active)) },
      h('h2', {}, 'Two players'),
      slider(lag, 'lag', 'Lag', 500, changed),
      slider(lag, 'jitter', 'Jitter', 200, changed),
      h(
        'div',
        { class: 'row last' },
        button('restart', 'New match', () => this.#start()),
        dress(
          button(undefined, '', () => this.close()),
          'close',
          'Back to one player',
        ),
      ),
    )
    const dialog = h(
      'dialog',
      { 'aria-label': 'Two players', close: () => this.close() },
      header,
      this.#sides,
    )
    this.#host.attachShadow({ mode: 'open' }).append(h('style', {}, STYLE + PAIR_STYLE), dialog)
    document.documentElement.append(this.#host)
    dialog.showModal()

    // A save gives the server new rules, and ends its rooms.
    const hot = import.meta.hot!
    const restart = (): void => this.#start()
    const updated = ({ updates }: { updates: { type: string }[] }): unknown =>
      updates.some(({ type }) => type === 'js-update') && restart()
    hot.on('vite:afterUpdate', updated)
    hot.on('tickwright:asset', restart)
    this.#stops = [
      () => hot.off('vite:afterUpdate', updated),
      () => hot.off('tickwright:asset', restart),
      () => this.#leave(),
      () => this.#host.remove(),
      closed,
    ]
    this.#start()
  }

  close(): void {
    for (const stop of this.#stops.splice(0)) stop()
  }

  /** The seats would otherwise be kept for a return. */
  #leave(): void {
    for (const match of this.#matches.splice(0)) match.leave()
  }

  /** Puts two new players in a new room. The right one follows the left, so that the seats are in that order. */
  #start(): void {
    this.#leave()
    const address = `${this.#link}DEV${Math.floor(Math.random() * 1e9)}`
    const frames = NAMES.map((name) => h('iframe', { title: name, allow: 'fullscreen; gamepad; autoplay' }))
    this.#frames = frames
    const entered = (index: number, match: Match): void => {
      const first = !this.#matches[index]
      this.#matches[index] = match
      if (!first) return
      match.setName(NAMES[index])
      if (index) for (const each of this.#matches) each.setReady(true)
      else frames[1].src = address
    }
    // The dev server loads the rules at its first request, which may take longer than a player waits for a room.
    const load = (): unknown => frames[0].isConnected && Object.assign(frames[0], { src: address })
    fetch(this.#health).then(load, load)
    this.#sides.replaceChildren(
      ...frames.map((frame, index) => {
        makeSide(frame, {
          lag: this.#lag,
          entered: (match) => entered(index, match),
          swap: () => this.#focus(1 - index),
        })
        return this.#side(frame, index)
      }),
    )
  }

  #side(frame: HTMLIFrameElement, index: number): HTMLElement {
    const hint = h('small', { class: 'grow' })
    const reload = (): unknown => frame.contentWindow!.location.reload()
    const caption = h(
      'div',
      { class: 'row', pointerup: () => setTimeout(() => this.#focus(index)) },
      h('h2', {}, NAMES[index]),
      hint,
      button(undefined, 'Reload', reload, { 'aria-label': `Reload ${NAMES[index]}` }),
    )
    const element = h('div', { class: 'side' }, caption, frame)
    const mark = (focused: boolean): void => {
      if (focused) this.#active = index
      element.classList.toggle('focused', focused)
      hint.textContent = focused ? 'has the keys' : 'Click here, or press `'
    }
    mark(false)
    frame.addEventListener('load', () => {
      frame.contentWindow!.addEventListener('focus', () => mark(true))
      frame.contentWindow!.addEventListener('blur', () => mark(false))
      if (index === this.#active) this.#focus(index)
      mark(frame.contentDocument!.hasFocus())
    })
    return element
  }

  #focus(index: number): void {
    this.#frames[index].contentWindow?.focus()
  }
}
