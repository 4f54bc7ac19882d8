import type { Filter } from '../../core/types/styles.ts'
import { finite } from '../../math/check.ts'
import { blurred } from './gaussian.ts'
import { createFilter, replace } from './steps.ts'

/** A filter: a Gaussian blur, whose `radius` in game units means what it does in CSS. With 0 it does nothing. */
export function blur(radius = 4): Filter {
  finite('blur radius', radius, 0)
  return createFilter('blur', (pass) => {
    if (radius) replace(pass, blurred(pass, radius))
  })
}
