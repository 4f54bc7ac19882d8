// Gallery, with the rules of Tin cans in a file of their own, so that the other modes start without the physics.
import { defineModes, type Game } from 'tickwright'
import attack from '../../games/gallery/attack/index.ts'
import { face } from '../../games/gallery/cans/face.ts'
import classic from '../../games/gallery/classic/index.ts'

let whole: Game

export async function fetchCans(): Promise<void> {
  whole = (await import('../../games/gallery/cans/index.ts')).default
}

const cans: Game = {
  ...face,
  // A round waits for its assets. This one is no data, so replays are those of the whole mode.
  assets: { rules: { data: false, load: fetchCans } },
  init: (context) => whole.init(context),
  update: (fair, context) => whole.update(fair, context),
  draw: (fair, g, context) => whole.draw(fair, g, context),
  drawGhost: (fair, g, context) => whole.drawGhost!(fair, g, context),
  score: (fair) => whole.score!(fair),
  over: (fair) => whole.over!(fair),
  summary: (fair) => whole.summary!(fair),
}

export default defineModes({ classic, attack, cans })
