import type { Game } from 'tickwright'
import type { Player } from 'tickwright/browser'
import { type Engine, Screen } from './screen.ts'

/** Where the picture and on-screen controls do not both fit next to the code. */
const CRAMPED = matchMedia('(width < 1000px)')

/** The screen of a lesson's step. A game that can end gets the shell. */
export class StepScreen extends Screen {
  /** Whether the game on show is played with on-screen buttons. */
  #buttons = false

  constructor(step: Element, engine: Engine) {
    super(step, engine)
    // The shell's own buttons must stay where they are until they have been clicked.
    const touched = ({ type, target }: Event): void => {
      const inside = this.host.contains(target as Node)
      if (type === (inside && this.player?.game.over ? 'click' : 'pointerdown')) this.#makeRoom(inside)
    }
    for (const type of ['pointerdown', 'click']) addEventListener(type, touched, true)
    step.addEventListener(
      'focusin',
      ({ target }) => target instanceof HTMLTextAreaElement && this.#makeRoom(false),
    )
    CRAMPED.addEventListener('change', () => this.#makeRoom(false))
  }

  protected prepare({ size, over }: Game): void {
    this.host.style.setProperty('--ratio', `${size[0] / size[1]}`)
    this.host.classList.toggle('shelled', !!over)
  }

  protected mount(game: Game): Player {
    const { shell, mount } = this.engine
    // A game that labels its touch buttons is there to show them.
    const player = (game.over ? shell : mount)(game, this.host, game.touch ? { touch: true } : {})
    this.#buttons = player.touch && !!(game.controls ?? game.over)
    this.#makeRoom(false, player)
    return player
  }

  /** On a small screen, a game spreads over the code and shows its buttons only while it is played. */
  #makeRoom(played: boolean, player = this.player): void {
    if (!player || !this.#buttons) return
    const enlarged = this.host.classList.toggle('enlarged', played && CRAMPED.matches)
    // Or a phone's keyboard would stay over the buttons.
    if (enlarged && document.activeElement?.matches('textarea')) this.focus()
    // The shell's prompt tells of the buttons, so there they go only while code is being typed.
    const prompted = !!player.game.over && !document.activeElement?.matches('textarea')
    player.touch = played || prompted || !CRAMPED.matches
  }
}
