export { polygon } from './polygon.ts'
export { type Circle, circle, type Polygon, type Rect, rect, type Shape } from './shapes.ts'
