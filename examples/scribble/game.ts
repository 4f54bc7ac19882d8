import { defineGame, type Point } from 'tickwright'

export const INKS = { black: '#22252e', red: '#e5484d', green: '#1f9d63', blue: '#2f6fed' }

/** Not a game, but the same three parts: a list of lines, rules that add to it, and a picture of it. */
export default defineGame({
  id: 'scribble',
  title: 'Scribble',
  size: [720, 480],
  background: '#fffdf7',
  cursor: 'crosshair',
  smooth: false,
  controls: { black: ['Digit1'], red: ['Digit2'], green: ['Digit3'], blue: ['Digit4'], clear: ['KeyC'] },
  init: () => ({
    ink: 'black' as keyof typeof INKS,
    lines: [] as { from: Point; to: Point; color: string }[],
    /** The tick in which the first of these lines was drawn. */
    began: undefined as number | undefined,
    drawing: false,
  }),
  update(state, { input, pointer, tick }) {
    for (const action of input.presses) {
      if (action === 'clear') state.lines = []
      else state.ink = action
    }
    // The path holds every move of every finger since the last tick.
    for (const { from, to, down } of pointer.path)
      if (down) state.lines.push({ from, to, color: INKS[state.ink] })
    state.began = state.lines.length ? (state.began ?? tick) : undefined
    state.drawing = pointer.down
  },
  draw({ lines }, g) {
    for (const { from, to, color } of lines) g.line(from, to, color, 5)
  },
})
