import { onPad } from '../browser/input/bindings.ts'
import type { LocalSeat } from '../browser/seat.ts'
import { button, h, QUIET } from './dom.ts'
import { keepingFocus } from './focus.ts'
import { actionName, pointed, unheld } from './help.ts'
import { choices } from './options.ts'
import { seatName } from './roster.ts'
import type { Session } from './session.ts'
import { prefer, preferAtSeat, preference, seatBindings } from './store.ts'
import { dialog, type Panel } from './view.ts'

/** These stay with the browser, so no action could be held by them. */
const RESERVED = /^(Control|Alt|Meta|OS|F\d|Unidentified|$)/

function storedFor({ player, store }: Session, { index }: LocalSeat): Record<string, string[]> {
  return (player.seats.length > 1 ? seatBindings(store, index) : preference(store, 'bindings')) ?? {}
}

/** Gives each seat its stored bindings, of the actions that the mode on show has. */
export function applyBindings(session: Session): void {
  const { seats, run } = session.player
  for (const seat of seats)
    seat.bindings = Object.fromEntries(
      Object.entries(storedFor(session, seat)).filter(([action]) =>
        Object.hasOwn(run.game.controls ?? {}, action),
      ),
    )
}

/** Whether a seat's device has this key or pad control. A seat that nobody has joined may get either. */
function reaches({ device }: LocalSeat, code: string): boolean {
  return !device || onPad(code) === (device === 'pad')
}

/** The names of the actions that `code` holds: at a seat and, for a key, at the others on the keyboard. */
function holders(session: Session, seat: LocalSeat, code: string): string[] {
  const sharing = session.player.seats.filter(
    (other) => other === seat || (!onPad(code) && other.device === 'keyboard'),
  )
  return sharing.flatMap((other) =>
    Object.keys(other.controls)
      .filter((action) => other.controls[action].includes(code))
      .map(
        (action) => actionName(session, action) + (other === seat ? '' : ` (${seatName(session, other)})`),
      ),
  )
}

/** What is wrong with a seat's bindings, in words. */
function warnings(session: Session, seat: LocalSeat): string[] {
  const { keyLabels, words } = session
  const conflicts = [...new Set(Object.values(seat.controls).flat())].flatMap((code) => {
    const actions = reaches(seat, code) ? holders(session, seat, code) : []
    return actions.length > 1 ? words.conflict(keyLabels.of(code), actions) : []
  })
  return [...unheld(session, false), ...unheld(session, true), ...conflicts]
}

function rebinding(session: Session): Panel {
  const { player, store, keyLabels, view, words } = session
  const body = h('div', { class: 'part list' })
  const advice = h('p', { class: 'advice', role: 'status' })
  /** The place in an action's list that the next key or button goes to. */
  let waiting: { action: string; index: number } | undefined

  const shared = player.seats.length > 1
  let { seat } = session

  const save = (bindings: Record<string, string[]>): void => {
    if (shared) preferAtSeat(store, seat.index, bindings)
    else prefer(store, 'bindings', bindings)
    applyBindings(session)
  }
  const codesOf = (action: string): string[] => seat.controls[action].filter((code) => reaches(seat, code))

  /** The seats that people have joined, to choose from. */
  const seatSwitch = (): HTMLElement[] => {
    const people = player.seats.filter((each) => each === seat || (each.device && each.device !== 'bot'))
    const choose = (index: number): void => {
      seat = player.seats[index]
      waiting = undefined
      draw()
    }
    const indices = people.map(({ index }) => index)
    return shared
      ? [choices(words.players, indices, seat.index, choose, (index) => seatName(session, { index }))]
      : []
  }

  const chip = (action: string, index: number): HTMLElement => {
    const code: string | undefined = codesOf(action)[index]
    const name = actionName(session, action)
    const asked = waiting?.action === action && waiting.index === index
    const clash = code && holders(session, seat, code).length > 1
    const text = code ? `${clash ? '⚠\ufe0e ' : ''}${keyLabels.of(code)}` : '+'
    const binding = code && `${name}: ${keyLabels.of(code)}`
    const ask = (): void => {
      waiting = asked ? undefined : { action, index }
      draw()
    }
    return button(
      code && onPad(code) && !/(Left|Right|Up|Down)$/.test(code) ? 'pad' : undefined,
      asked ? '…' : text,
      ask,
      {
        class: `${code ? '' : 'add'} ${clash ? 'clash' : ''} ${asked ? 'waiting' : ''}`,
        'aria-label': code ? (clash ? words.inConflict(binding) : binding) : words.addBinding(name),
        'data-key': `${action} ${index}`,
      },
    )
  }

  const setTouch = (shown: boolean): void => {
    prefer(store, 'touch', shown)
    player.touch = shown
    draw()
  }

  const draw = (note?: string): void => {
    const rows = Object.keys(seat.controls).flatMap((action) => [
      h('b', {}, actionName(session, action)),
      h('div', { class: 'row' }, ...[...codesOf(action), ''].map((_, index) => chip(action, index))),
    ])
    const label = words.onScreen
    keepingFocus(view.shadow, () =>
      body.replaceChildren(
        ...seatSwitch(),
        h('div', { class: 'actions' }, ...rows),
        h(
          'div',
          { class: 'option' },
          label,
          choices(label, [true, false], player.touch, setTouch, (on) => (on ? words.show : words.hide)),
        ),
      ),
    )
    const request = waiting && words.pressFor(actionName(session, waiting.action))
    const wrong = warnings(session, seat).join(' ')
    advice.textContent = note ?? request ?? (wrong || words.chooseBinding)
    advice.classList.toggle('warning', advice.textContent === wrong)
  }

  const take = (code: string, event?: KeyboardEvent): boolean => {
    if (!waiting) return false
    if (RESERVED.test(code) || event?.ctrlKey || event?.altKey || event?.metaKey) {
      draw(words.reserved)
      return false
    }
    const cancels = /^(Escape|Tab|PadStart)$/.test(code)
    const removes = /^(Delete|Backspace|PadSelect)$/.test(code)
    // Another player's device has no say here.
    if (!cancels && !removes && !reaches(seat, code)) return true
    const { action, index } = waiting
    waiting = undefined
    if (!cancels) {
      const codes = codesOf(action).toSpliced(index, 1, ...(removes ? [] : [code]))
      // Read again, in case another tab has changed another action.
      const stored = storedFor(session, seat)
      const otherKind = stored[action]?.filter((other) => !reaches(seat, other)) ?? []
      save({ ...stored, [action]: [...new Set([...codes, ...otherKind])] })
    }
    draw()
    return true
  }

  const reset = (): void => {
    waiting = undefined
    save({})
    draw(words.wasReset)
  }
  const done = (): void => session.redraw()
  draw()
  const element = dialog(
    words.controls,
    'bindings',
    h('h2', {}, words.controls),
    body,
    h(
      'div',
      { class: 'part' },
      advice,
      h(
        'div',
        { class: 'split' },
        button('restart', words.reset, reset),
        button(undefined, words.done, done, { class: 'primary' }),
      ),
    ),
  )
  let seated = ''
  const refresh = (): void => {
    const now = player.seats.map(({ device }) => device).join()
    if (seated && now !== seated) draw()
    seated = now
  }
  return { element, confirm: done, back: done, take, refresh }
}

export function openControls(session: Session): void {
  session.interrupt(rebinding(session))
}

/** A button that opens the rebinding dialog, for a game that has something to bind. */
export function controlsButton(session: Session): HTMLElement | undefined {
  if (pointed(session.player)) return
  return button('pad', session.words.controls, () => openControls(session), QUIET)
}
