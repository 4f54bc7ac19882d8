import { rect } from 'tickwright'

export const FIELD = rect(0, 0, 800, 600)
/** The top of the counter. What falls behind it is gone. */
export const COUNTER = 536
