import type { Graphics } from '../core/graphics.ts'
import { Stage } from '../core/stage.ts'
import { rect } from '../geometry/shapes.ts'

/** Graphics that paint nothing, so that `draw` can be run with no canvas. */
export function blankGraphics([width, height]: readonly number[]): Graphics {
  const nothing = (): void => {}
  return {
    fill: nothing,
    stroke: nothing,
    line: nothing,
    sprite: nothing,
    scatter: nothing,
    text: nothing,
    push: nothing,
    pop: nothing,
    translate: nothing,
    rotate: nothing,
    scale: nothing,
    clip: nothing,
    measure: (text, { size = 16 } = {}) => ({ width: (`${text}`.length * size) / 2, height: size }),
    locate: ({ x, y, angle = 0 }) => ({ x, y, angle }),
    visible: () => rect(0, 0, width, height),
    alpha: 1,
    additive: false,
    shadow: undefined,
    smooth: true,
    width,
    height,
    time: 0,
    between: 1,
    stage: new Stage(),
  }
}
