/**
 * The engine's core: games, runs, shapes, collisions and portable maths. It has no DOM.
 * @module tickwright
 */
export * from './core/index.ts'
export * from './geometry/index.ts'
export * from './math/index.ts'
