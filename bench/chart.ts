/** One bar: how many times faster than a peer. */
export interface Bar {
  label: string
  ratio: number
}

/** Panels stand side by side, and have the same bars in the same order. */
export interface Panel {
  title: string
  bars: readonly Bar[]
}

const LEFT = 270
const PANEL = 270
/** The width of 1x. */
const UNIT = 52
const ROW = 22
const TOP = 80
/** Longer bars are cut at this ratio. */
const MOST = 4

function drawPanel({ title, bars }: Panel, left: number): string[] {
  const x = (ratio: number): number => Math.round(left + Math.min(ratio, MOST) * UNIT)
  const bottom = TOP + bars.length * ROW
  const grid = Array.from({ length: MOST }, (_, i) => i + 1).map(
    (ratio) =>
      `<path d="M${x(ratio)} ${TOP - 4}V${bottom}" stroke="${ratio === 1 ? '#555' : '#ddd'}"/>` +
      `<text x="${x(ratio)}" y="${bottom + 16}" text-anchor="middle">${ratio}x</text>`,
  )
  const rows = bars.map(({ ratio }, i) => {
    const y = TOP + i * ROW
    const color = ratio >= 1 ? '#3b6fd4' : '#e9a23b'
    return (
      `<rect x="${left}" y="${y + 2}" width="${x(ratio) - left}" height="16" fill="${color}"/>` +
      `<text x="${left + PANEL - 16}" y="${y + 14}" text-anchor="end">${ratio.toFixed(2)}x</text>`
    )
  })
  return [`<text x="${left}" y="${TOP - 12}" font-weight="bold">${title}</text>`, ...grid, ...rows]
}

/** A bar chart of ratios, as SVG. */
export function chart(panels: readonly Panel[]): string {
  const [{ bars }] = panels
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEFT + panels.length * PANEL} ${TOP + bars.length * ROW + 28}" font-family="sans-serif" font-size="13" fill="#222">`,
    '<title>Tickwright against the fastest peer</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    '<text x="12" y="24" font-size="16" font-weight="bold">Times as fast as the fastest peer</text>',
    '<text x="12" y="42" fill="#555">Where a bar is amber, a peer is faster.</text>',
    ...bars.map(
      ({ label }, i) => `<text x="${LEFT - 8}" y="${TOP + i * ROW + 14}" text-anchor="end">${label}</text>`,
    ),
    ...panels.flatMap((panel, i) => drawPanel(panel, LEFT + i * PANEL)),
    '</svg>\n',
  ].join('\n')
}
