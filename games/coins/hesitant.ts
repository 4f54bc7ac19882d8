// Classic's strategies with a person's reactions, as a file for `tickwright tournament`.
import { hesitant, bots as quick } from './classic/bots.ts'

export { default } from './classic/index.ts'

export const bots = {
  planner: hesitant(quick.planner),
  perDistance: hesitant(quick.perDistance),
  gold: hesitant(quick.gold),
  nearest: hesitant(quick.nearest),
}
