// What can be seen from the origin, among edges that may cross. The view is cut into four quarters. In each, a
// ray is known by its slope, and along a straight edge its nearness (1 / depth) is a linear function of the slope.
// So what is seen is the upper envelope of some line segments.

/** From where the last span ends up to the slope `to`, the nearness is `base + rise * slope`. */
interface Span {
  to: number
  base: number
  rise: number
  next: Span | undefined
}

/** Gaps narrower than this come from rounding, and let no light through. */
const CRACK = 1e-7

/** The direction in which each quarter looks, as x and y in turn. */
const AHEAD = [1, 0, 0, 1, -1, 0, 0, -1]

/** Ends a span at `slope`, and returns the rest of it. */
function split(span: Span, slope: number): Span {
  span.next = { to: span.to, base: span.base, rise: span.rise, next: span.next }
  span.to = slope
  return span.next
}

/** Raises the envelope that starts with `first` to a line, between two slopes. */
function raise(first: Span, from: number, to: number, base: number, rise: number): void {
  let start = -1
  let raised: Span | undefined
  for (let span: Span | undefined = first; span && start < to; start = span.to, span = span.next) {
    if (span.to <= from) continue
    let left = Math.max(start, from)
    let right = Math.min(span.to, to)
    const leftLead = base - span.base + (rise - span.rise) * left
    const rightLead = base - span.base + (rise - span.rise) * right
    if (leftLead <= 0 && rightLead <= 0) continue
    const crossing = left + ((right - left) * leftLead) / (leftLead - rightLead)
    if (leftLead < 0) left = crossing
    if (rightLead < 0) right = crossing
    if (left > start) span = split(span, left)
    const rest: Span = right < span.to ? split(span, right) : span
    if (raised?.next === span) {
      raised.to = span.to
      raised.next = span.next
    } else {
      span.base = base
      span.rise = rise
      raised = span
    }
    // Two lines cross once. Looking at the rest again would find that crossing for ever, through rounding.
    span = rest
  }
}

/**
 * The corners of what the origin sees of the square from −1 to 1, clockwise, as x and y in turn. `edges` holds
 * the x and y of two ends for each, in clockwise order about the origin.
 */
export function horizonOf(edges: readonly number[]): number[] {
  const corners: number[] = []
  for (let quarter = 0; quarter < AHEAD.length; quarter += 2) {
    const x = AHEAD[quarter]
    const y = AHEAD[quarter + 1]
    const first: Span = { to: 1, base: 1, rise: 0, next: undefined }
    for (let i = 0; i < edges.length; i += 4) {
      const depthA = edges[i] * x + edges[i + 1] * y
      const depthB = edges[i + 2] * x + edges[i + 3] * y
      if (depthA <= 0 && depthB <= 0) continue
      const sideA = edges[i + 1] * x - edges[i] * y
      const sideB = edges[i + 3] * x - edges[i + 2] * y
      const from = depthA > 0 ? Math.max(sideA / depthA, -1) : -1
      const to = depthB > 0 ? Math.min(sideB / depthB, 1) : 1
      const area = depthA * sideB - sideA * depthB
      if (from < to) raise(first, from, to, (sideB - sideA) / area, (depthA - depthB) / area)
    }
    const add = ({ base, rise }: Span, slope: number): void => {
      const depth = 1 / Math.max(base + rise * slope, 1)
      corners.push((x - y * slope) * depth, (y + x * slope) * depth)
    }
    let start = -1
    for (let span: Span | undefined = first; span; span = span.next) {
      if (span.to - start < CRACK) continue
      add(span, start)
      add(span, span.to)
      start = span.to
    }
  }
  return corners
}
