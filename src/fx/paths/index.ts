export { bezier, curve, polyline } from './curves.ts'
export { type DashStyle, strokeDashed } from './dashes.ts'
export { arc, ellipse, pie } from './round.ts'
export { pathLength, pointAlong } from './track.ts'
