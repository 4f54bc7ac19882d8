import type { Player } from '../browser/player.ts'
import type { Game, Run } from '../core/types/game.ts'
import { createPlayback, type Playback } from '../replay/playback.ts'
import type { Replay } from '../replay/replay.ts'
import { h } from './dom.ts'
import type { Vocabulary } from './words.ts'

/** A verified round to play against. */
export interface Rival {
  /** Who played it; nobody if it is the player's own best. */
  name?: string
  /** Whether the player picked it from a leaderboard, and was not challenged. */
  picked?: boolean
  score: number
  replay: Replay
}

/** A score as a game's players read it. */
export function scoreText(game: Game, words: Vocabulary, score: number): string {
  return game.formatScore?.(score) ?? words.points(score)
}

/** Plays the rival's round beside the one on show, tick for tick. Returns a read-out of its score. */
export function ghost(player: Player, words: Vocabulary, currentRival: () => Rival | undefined): HTMLElement {
  const readout = h('span', { class: 'rival' })
  let playback: Playback | undefined
  let rival: Rival | undefined
  let shown: number | undefined

  const follow = (run: Run): void => {
    if (rival !== currentRival()) {
      rival = currentRival()
      playback = rival && createPlayback(player.game, rival.replay, { assets: run.assets })
      shown = undefined
      readout.replaceChildren()
    }
    if (!rival || !playback) return
    const other = playback.run
    if (other.tick === run.tick - 1) other.step(playback.next())
    else if (other.tick > run.tick || (other.tick < run.tick && !other.over)) playback.seek(run.tick)
    const score = run.over ? rival.score : other.score
    if (score === shown) return
    shown = score
    readout.replaceChildren(
      h('bdi', {}, rival.name ?? words.bestGhost),
      ' ',
      scoreText(run.game, words, score),
    )
  }

  player.on('start', follow)
  player.on('tick', follow)
  player.on('draw', (g) => {
    if (!playback || playback.run.over || player.run.over) return
    const { game, state, options, progress, tick } = playback.run
    g.push()
    game.drawGhost?.(state, g, { progress, options, tick, assets: player.run.assets })
    g.pop()
  })
  return readout
}
