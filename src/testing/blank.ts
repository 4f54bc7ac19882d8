import type { Graphics, Sprite } from '../core/types/game.ts'
import { Stage } from '../core/types/game.ts'
import type { Color } from '../core/types/styles.ts'
import { rect, type Shape } from '../geometry/shapes.ts'
import { fail } from '../math/check.ts'

function painting(where: string): (shape: Shape, color: Color) => void {
  return (shape, color) => {
    if (!shape?.shape) fail(where, 'a shape first, from circle(), rect() or polygon()', shape)
    if (typeof color !== 'string' && !color?.gradient) fail(where, 'a CSS colour after the shape', color)
  }
}

/** Graphics that paint nothing but refuse the wrong kind of argument, so that `draw` can be run with no canvas. */
export function blankGraphics([width, height]: readonly number[]): Graphics {
  const nothing = (): void => {}
  return {
    fill: painting('g.fill'),
    stroke: painting('g.stroke'),
    line: nothing,
    sprite(sprite, at) {
      // With no screen, a picture from the assets is undefined.
      if (sprite !== undefined && !(sprite as Partial<Sprite>)?.picture) fail('g.sprite', 'a sprite', sprite)
      if (typeof at?.x !== 'number') fail('g.sprite', 'a point or a shape after the sprite', at)
    },
    scatter: nothing,
    text(_, x, y) {
      if (typeof x !== 'number' || typeof y !== 'number') fail('g.text', 'numbers for x and y', [x, y])
    },
    layer: (_, draw) => draw(),
    settle: nothing,
    push: nothing,
    pop: nothing,
    translate: nothing,
    rotate: nothing,
    scale: nothing,
    clip: nothing,
    measure: (text, { size = 16 } = {}) => ({ width: (`${text}`.length * size) / 2, height: size }),
    locate: ({ x, y, angle = 0 }) => ({ x, y, angle }),
    visible: () => rect(0, 0, width, height),
    angle: 0,
    pixel: 1,
    alpha: 1,
    depth: 0,
    filter: undefined,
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
