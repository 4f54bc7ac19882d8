import { ReplayError, type ReplayFault } from '../replay/error.ts'
import { button, h, reason } from './dom.ts'
import { SaveError } from './saves/index.ts'
import type { Session } from './session.ts'
import { dialog } from './view.ts'
import { Refusal, saveFault, type Vocabulary } from './words.ts'

/** What a refusal means to a player, as its own message is written for the game's author. */
function meaningOf(error: unknown, words: Vocabulary): string | undefined {
  if (error instanceof SaveError) return saveFault(error, words)
  if (!(error instanceof ReplayError)) return
  const meanings: Partial<Record<ReplayFault, string>> = {
    format: words.notAReplay,
    cut: words.damaged,
    changed: words.damaged,
    limit: words.tooLong,
    version: words.otherVersion,
    assets: words.otherVersion,
    options: words.otherVersion,
    diverged: words.diverged,
    threw: words.threw,
    unproved: words.noReplay,
  }
  return meanings[error.code]
}

/** Does something that may be refused, and then shows the reason under `heading` until it is dismissed. */
export async function explaining(
  session: Session,
  heading: string,
  task: () => Promise<unknown>,
  close = (): void => session.redraw(),
): Promise<void> {
  try {
    await task()
  } catch (error) {
    const { words } = session
    const meaning = meaningOf(error, words)
    const detail = error instanceof Refusal ? error.say(words) : words.detail(reason(error))
    const link = error instanceof Refusal && error.link
    const element = dialog(
      heading,
      '',
      h('h2', {}, heading),
      h(
        'div',
        { role: 'alert', class: 'part' },
        meaning && h('p', {}, meaning),
        !!detail && h('p', { class: 'soft' }, detail),
      ),
      h(
        'div',
        { class: 'row fill' },
        link && h('a', { href: link.href, class: 'primary' }, link.label),
        button(undefined, link ? words.cancel : words.ok, close, link ? {} : { class: 'primary' }),
      ),
    )
    session.interrupt({ element, confirm: close, back: close })
  }
}

/** Asks something in a panel. The first answer is the harmless one: Enter and Escape give it. */
export function question(
  session: Session,
  heading: string,
  lines: string[],
  answers: [label: string, act: () => unknown][],
): void {
  const [[, harmless]] = answers
  const element = dialog(
    heading,
    '',
    h('h2', {}, heading),
    h('div', { class: 'soft' }, ...lines.map((line) => h('p', {}, line))),
    h(
      'div',
      { class: 'row fill' },
      ...answers.map(([label, act], index) => button(undefined, label, act, { class: !index && 'primary' })),
    ),
  )
  session.interrupt({ element, confirm: harmless, back: harmless })
}
