import { enterPage } from './focus.ts'
import { button } from './items.ts'
import type { Menu } from './types.ts'

/** Shows a dialogue's next line, or closes it if there is none. */
export function showLine(menu: Menu): void {
  const { left, next } = menu.script!
  const line = left.at(-1)
  menu.open = !!line
  if (!line) return
  const answers = line.choices.map(({ label }) => button(label))
  menu.items = [{ ...line.speech }, ...(answers.length ? answers : [button(next, { id: 'Next' })])]
  enterPage(menu)
}

/** Moves a dialogue past its line, into the lines that follow the choice with this place. */
export function answerLine(menu: Menu, choice: number): void {
  const { left } = menu.script!
  const follow = left.pop()?.choices[choice]?.lines ?? []
  for (let i = follow.length - 1; i >= 0; i--) left.push(follow[i])
  showLine(menu)
}
