export { raycast, sweep } from './casts.ts'
export { type Body, bounce, type Contact, contact, reflect, separate } from './contact.ts'
export type { Hit } from './first-hit.ts'
export { bounceInside, keepInside } from './inside.ts'
export { remove, removeWhere, updateEach } from './lists.ts'
export { bounds, center, contains, distanceTo } from './measure.ts'
export { moveAndBounce, moveAndSlide, type Slide, type SlideOptions } from './moves.ts'
export { overlaps } from './overlaps.ts'
export { forEachPair, forEachPairBetween } from './pairs.ts'
export { polygon } from './polygon.ts'
export { nearest, shapesAt, shapesIn } from './queries.ts'
export { movePlatform } from './riders.ts'
export { indexShapes, type ShapeIndex } from './shape-index.ts'
export { type Circle, circle, type Polygon, type Rect, rect, type Shape } from './shapes.ts'
export type { Size } from './shifts.ts'
export type { ShapeOf, ShapeSource, Targets } from './targets.ts'
export { forEachPairBetweenWrapped, forEachPairWrapped } from './wrapped-pairs.ts'
export {
  bounceWrapped,
  forEachCopy,
  nearestCopy,
  overlapsWrapped,
  sweepWrapped,
  wrapPosition,
  wrappedOffset,
} from './wrapping.ts'
