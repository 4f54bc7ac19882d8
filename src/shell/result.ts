import { h } from './dom.ts'
import { scoreText } from './ghost.ts'
import type { Session } from './session.ts'

/** How the round went, in a game that can be won. In a race, winning is for the verdict to say. */
function ending({ player: { run }, contest, words }: Session): string | undefined {
  if (run.game.won)
    return run.game.won(run.state) ? (contest?.rival ? words.completed : words.won) : words.gameOver
}

/** Lines as a screen reader should speak them, each with its full stop. */
function sentences(lines: (string | false | undefined)[]): string {
  return lines.flatMap((line) => (line ? line.replace(/(?<!\p{Sentence_Terminal})$/u, '.') : [])).join(' ')
}

/** The top of an end screen: the score, these facts, the summary and the main button. It is spoken, and then `aside`. */
export function result(
  session: Session,
  facts: HTMLElement[],
  main: HTMLElement,
  aside?: string,
): HTMLElement {
  const { player, scored, words } = session
  const { run } = player
  const summary = [...(run.game.summary?.(run.state) ?? [])]
  const score = scored && scoreText(run.game, words, run.score)
  // A match with no score and no `won` has its winner in the summary.
  const heading = ending(session) ?? (session.visit && !score ? summary.shift() : undefined)
  if (player.device !== 'touch')
    main.append(
      h(
        'kbd',
        { 'aria-hidden': 'true' },
        session.keyLabels.of(player.device === 'pad' ? 'PadStart' : 'Enter'),
      ),
    )
  session.view.say(
    sentences([
      heading ?? words.gameOver,
      score && `${words.score} ${score}`,
      ...facts.map((fact) => fact.textContent),
      ...summary,
      aside,
    ]),
  )
  return h(
    'div',
    { class: 'result' },
    score
      ? h('h2', {}, `${words.score} `, h('strong', {}, score))
      : h('h2', { class: 'worded' }, h('strong', {}, heading ?? words.gameOver)),
    h(
      'div',
      { class: 'facts' },
      !!score && heading && h('p', { class: run.game.won?.(run.state) ? 'ending won' : 'ending' }, heading),
      ...facts,
      h('p', { class: 'row soft' }, ...summary.map((line) => h('span', {}, line))),
    ),
    main,
  )
}
