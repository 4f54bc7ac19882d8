// A game for three that notes all that its seats do, and does what their commands say.
import { defineGame, type Game, rect } from 'tickwright'
import { rumble } from 'tickwright/fx'
import { button, createMenu, drawMenu, field, type Menu, stepMenu } from 'tickwright/ui'

const SIZE = [400, 300] as const
const ACTIONS = ['left', 'right', 'fire'] as const

/** What the page has seen and heard. */
export const seen: { rings: number; seat?: number; xs: number[] } = { rings: 0, xs: [] }

export default defineGame({
  id: 'shown',
  size: SIZE,
  background: '#000',
  players: [2, 3],
  controls: { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['Space'] },
  keyboards: [{ left: ['KeyA'], right: ['KeyD'] }],
  progress: { coins: 0, best: 0, met: false },
  effects: { ring: { play: () => void seen.rings++ }, thump: rumble() },
  init: () => ({
    seats: [0, 1, 2].map((i) => ({
      box: rect(20, 20 + i * 40, 20, 20),
      held: '',
      present: false,
      said: [] as unknown[],
    })),
    menu: undefined as Menu | undefined,
    answers: [] as string[],
    hoppedAt: 0,
    ended: false,
  }),
  update(state, context) {
    const { players, emit, keep, tick } = context
    for (const [seat, { input, pointer, commands, present }] of players.entries()) {
      const own = state.seats[seat]
      own.present = present
      own.held = [
        ...ACTIONS.filter((action) => input.down(action)),
        ...(pointer.down ? ['pointer'] : []),
      ].join()
      own.said.push(...commands)
      if (commands.includes('hop')) {
        own.box.x += own.box.x > 20 ? -60 : 60
        state.hoppedAt = tick
      }
      if (commands.includes('ring')) emit('ring')
      if (commands.includes('thump')) emit('thump', { x: 0, y: 0, seat })
      if (commands.includes('earn')) keep({ coins: (coins) => coins + 5, best: 3, met: true })
      if (commands.includes('menu'))
        state.menu = createMenu(SIZE, { seat, items: [field('Name'), button('Go')] })
      if (commands.includes('end')) state.ended = true
    }
    const answer = stepMenu(state.menu, context)
    if (answer) state.answers.push(`${state.menu!.by} ${answer}`)
  },
  draw({ seats, menu }, g, { seat }) {
    seen.seat = seat
    seen.xs.push(g.locate(seats[0].box).x)
    for (const { box } of seats) g.fill(box, '#f00')
    drawMenu(g, menu)
  },
  over: ({ ended }) => ended,
}) as Game
