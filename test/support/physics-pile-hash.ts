/** The hash on which the pile of physics-pile.ts ends. Released replays depend on the bits that give it. */
export const PILE_HASH = 35435317
