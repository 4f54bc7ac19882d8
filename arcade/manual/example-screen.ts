import type { Game, Run } from 'tickwright'
import type { Player } from 'tickwright/browser'
import { type Engine, Screen } from './screen.ts'

type Renderer = Player['renderer']

const CALM = matchMedia('(prefers-reduced-motion)')
const FINGERS = matchMedia('(pointer: coarse)')
/** The ticks that a paused example runs unseen, so that it shows something under way. */
const HEAD_START = 60
/** How long the end of a round stays up, in ticks. */
const LINGER = 90

const TOOLS = `<span class="switch" role="group" aria-label="Back end">
<button type="button" value="webgl2">WebGL2</button><button type="button" value="canvas">Canvas2D</button>
</span><button type="button" class="pause"></button>`

/** The screen of a live example. It plays by itself, and has keys, buttons and sound only while it has the focus. */
export class ExampleScreen extends Screen {
  readonly #switch: HTMLButtonElement[]
  readonly #pause: HTMLButtonElement
  #renderer: Renderer | undefined
  #paused = false
  /** A round for the next player to go on with. */
  #carried: Run | undefined

  /** It starts with `renderer`, or else with the one that the engine chooses. */
  constructor(example: Element, engine: Engine, renderer?: Renderer) {
    super(example, engine)
    example.querySelector('.tools')!.insertAdjacentHTML('afterbegin', TOOLS)
    this.#switch = [...example.querySelectorAll<HTMLButtonElement>('.switch button')]
    this.#pause = example.querySelector('.pause')!
    this.#renderer = renderer
    this.#setPaused(CALM.matches)
    CALM.addEventListener('change', () => this.#setPaused(CALM.matches))
    this.#pause.addEventListener('click', () => this.#setPaused(!this.#paused))
    for (const button of this.#switch)
      button.addEventListener('click', () => this.#drawWith(button.value as Renderer))
    this.host.addEventListener('click', () => {
      this.focus()
      this.#setPaused(false)
    })
    this.host.addEventListener('focusin', () => this.#attend(true))
    this.host.addEventListener('focusout', () => this.#attend(false))
  }

  protected prepare({ size, controls = {}, update, pixelArt }: Game): void {
    this.host.parentElement!.style.setProperty('--ratio', `${size[0] / size[1]}`)
    this.host.classList.toggle('pixel-art', !!pixelArt)
    this.host.classList.toggle('keyed', Object.keys(controls).length > 0)
    this.host.classList.toggle('pointed', /\b(pointer|stepMenu)\b/.test(`${update}`))
  }

  protected mount(game: Game): Player {
    const player = this.engine.mount(game, this.host, { renderer: this.#renderer })
    const carried = this.#carried
    let lingered = 0
    player.on('tick', ({ over }) => {
      lingered = over ? lingered + 1 : 0
      if (lingered === LINGER) player.restart()
    })
    if (this.#paused) player.pause()
    player.ready.then(() => {
      if (player !== this.player) return
      if (carried) player.show(carried)
      else if (this.#paused) for (let i = 0; i < HEAD_START; i++) player.step()
    })
    this.#attend(false, player)
    for (const button of this.#switch) button.ariaPressed = `${button.value === player.renderer}`
    return player
  }

  /** The round goes on where it is, so that the two pictures can be compared. */
  #drawWith(renderer: Renderer): void {
    this.#renderer = renderer
    this.#carried = this.player?.run
    this.start()
    this.#carried = undefined
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused
    this.#pause.textContent = paused ? 'Play' : 'Pause'
    this.player?.[paused ? 'pause' : 'resume']()
  }

  #attend(focused: boolean, player = this.player): void {
    if (!player) return
    const actions = Object.keys(player.game.controls ?? {})
    player.bindings = focused ? {} : Object.fromEntries(actions.map((action) => [action, []]))
    player.stage.silent = !focused
    player.touch = focused && FINGERS.matches
    this.host.classList.toggle('enlarged', player.touch && actions.length > 0)
  }
}
