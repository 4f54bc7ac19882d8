import { element, prevent } from '../dom.ts'
import { resolveControls } from './bindings.ts'
import type { Input } from './input.ts'
import { createStick } from './stick.ts'

/** The side of a cluster of controls, and the gap around it, in CSS pixels. */
const CLUSTER = 150
const GAP = 12
const ROOM = CLUSTER + GAP * 2
/** The controls lie over the picture where making room for them would leave it less than this part of its width. */
const LEAST_SHARE = 0.8
/** An action with one of these is a thumb's own, such as a jump, even if an arrow holds it too. */
const THUMBED = /^(Space|Pad[ABXY])$/

type Layout = 'below' | 'beside' | 'over'

/** Where the D-pad's buttons lie in its grid, and how far their arrow is turned. */
const WAYS: Record<string, [area: string, turn: number]> = {
  Up: ['1/2', 0],
  Right: ['2/3', 90],
  Down: ['3/2', 180],
  Left: ['2/1', 270],
}

// The greys are translucent, so that they show on a page of any colour.
const LOOK =
  '[data-cluster]{position:absolute;touch-action:none;user-select:none;-webkit-user-select:none;' +
  `width:${CLUSTER}px;height:${CLUSTER}px;display:flex;flex-wrap:wrap-reverse;place-content:center;align-items:center;gap:6px}` +
  '[data-cluster]>*,[data-stick]>*{box-sizing:border-box;margin:0;padding:0;border:2px solid #8889;border-radius:50%;' +
  'background:#556c;color:#fff;font:600 14px system-ui,sans-serif;text-transform:capitalize;overflow:hidden;cursor:pointer}' +
  '[data-cluster]>button{width:var(--side);height:var(--side)}' +
  '[data-cluster=cross]{display:grid;grid:repeat(3,1fr)/repeat(3,1fr);gap:0;--side:50px}' +
  '[data-cluster=cross]>button{border-radius:14px;font-size:20px}' +
  '[data-cluster]>[data-stick]{width:132px;height:132px;display:grid;place-items:center;background:#8883;overflow:visible}' +
  '[data-stick]>*{width:60px;height:60px;pointer-events:none}' +
  '[data-cluster]>button[data-pressed],[data-stick][data-pressed]>*{background:#fff;color:#223;border-color:#223;scale:.92}'

/** Where the controls go, for a picture of `size` in a root of this width, with clusters on so many sides. */
function layoutFor(size: readonly number[], width: number, sides: number): Layout {
  if (innerWidth <= innerHeight) return 'below'
  const ratio = size[0] / size[1]
  const least = Math.min(width, innerHeight * ratio) * LEAST_SHARE
  if (width - sides * ROOM >= least && width > ROOM * 3) return 'beside'
  // Only a narrow element grows downward: a wide one is likely to have all the height there is.
  return (innerHeight - ROOM) * ratio >= least && width <= ROOM * 3 ? 'below' : 'over'
}

/** Makes on-screen controls from a game's `controls`, and places them beside, below or over the picture. */
export function showTouchControls(input: Input): void {
  const { screen } = input
  const { root, stage } = screen
  const stick = createStick(input)
  const sheet = new CSSStyleSheet()
  const scope = root.getRootNode()
  const home = scope instanceof ShadowRoot ? scope : document
  const clusters = [element('div'), element('div')]
  home.adoptedStyleSheets = [...home.adoptedStyleSheets, sheet]
  for (const cluster of clusters) screen.listen(cluster, 'contextmenu touchstart', prevent)

  const build = (): void => {
    const { touch, controls: declared, unused } = screen.mode
    const controls = resolveControls(declared, {}, unused)
    const [left, right] = clusters
    const steered = Object.values(touch?.stick ?? {})
    const ways = new Set<string>()
    left.dataset.cluster = steered.length ? 'stick' : 'cross'
    right.dataset.cluster = 'buttons'
    left.replaceChildren(...(steered.length ? [stick] : []))
    right.replaceChildren()
    for (const action of Object.keys(controls).filter((action) => !steered.includes(action))) {
      const codes = controls[action]
      const way = Object.keys(WAYS).find((way) => codes.includes(`Pad${way}`) && !ways.has(way))
      const onCross = way && !steered.length && !codes.some((code) => THUMBED.test(code))
      const name = screen.words.names?.[action]
      // An arrow needs no translation.
      const label = (onCross ? undefined : name) ?? touch?.labels?.[action]
      const button = element('button', onCross ? `grid-area:${WAYS[way][0]}` : '', onCross ? left : right)
      Object.assign(button, { type: 'button', tabIndex: -1, ariaLabel: action })
      button.dataset.action = action
      if (onCross) ways.add(way)
      const face = element('span', onCross && !label ? `display:block;rotate:${WAYS[way][1]}deg` : '', button)
      face.textContent = label ?? (onCross ? '▲' : action)
      if (onCross && label?.[2]) face.style.fontSize = '12px'
      if (name || (label && /\w/.test(label))) button.ariaLabel = name ?? label!
    }
    const count = right.children.length
    right.style.setProperty('--side', `${count < 2 ? 92 : count < 5 ? 70 : 46}px`)
    // The author's own buttons must not scroll or select either.
    const own = Object.keys(controls).map((action) => `[data-action="${CSS.escape(action)}"]`)
    if (own.length)
      sheet.replaceSync(
        `${LOOK}:where(${own}){touch-action:none;user-select:none;-webkit-user-select:none}` +
          `:where(:is(${own})[data-pressed]){filter:brightness(.8)}`,
      )
  }

  const place = (layout?: Layout): void => {
    const room = (side: string): string => `calc(${ROOM}px + env(safe-area-inset-${side},0px))`
    const edge = (side: string): string => `calc(${GAP}px + env(safe-area-inset-${side},0px))`
    const [left, right, bottom] = ['left', 'right', 'bottom'].map((side, i) =>
      (side === 'bottom' ? layout === 'below' : layout === 'beside' && clusters[i].children.length)
        ? room(side)
        : '0px',
    )
    // The padding lies outside the root's width and height, so a host with no height grows to hold it.
    Object.assign(root.style, {
      boxSizing: 'content-box',
      padding: `0 ${right} ${bottom} ${left}`,
      width: `calc(100% - ${left} - ${right})`,
      height: `calc(100% - ${bottom})`,
      maxHeight: `calc(100dvh - ${bottom})`,
    })
    clusters.forEach((cluster, i) => {
      const side = i ? 'right' : 'left'
      cluster.style[side] = edge(side)
      cluster.style.bottom = edge('bottom')
      cluster.style.opacity = layout === 'over' ? '.6' : ''
      if (layout && cluster.children.length) root.append(cluster)
      else cluster.remove()
    })
  }

  let built: unknown
  let placed: Layout | undefined
  stage.on('frame', () => {
    const changed = built !== screen.mode
    built = screen.mode
    if (changed) build()
    const sides = input.showsTouch && clusters.filter((cluster) => cluster.children.length).length
    const layout = sides ? layoutFor(screen.mode.size, root.offsetWidth, sides) : undefined
    if (layout !== placed || (layout && changed)) place(layout)
    placed = layout
  })
  stage.on('destroy', () => {
    home.adoptedStyleSheets = home.adoptedStyleSheets.filter((other) => other !== sheet)
  })
}
