type Child = Node | string | false | undefined
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>

/** Makes an element. A function among the attributes is a listener, and a string child is always text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes))
    if (typeof value === 'function') element.addEventListener(name, value as EventListener)
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : `${value}`)
  element.append(...children.filter((child): child is Node | string => !!child))
  return element
}

/** Line drawings on a grid of 24. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  close: 'M6 6l12 12M18 6L6 18',
  film: 'M3 5h18v14H3zM10 9v6l5-3z',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  link: 'M9 15l6-6M11 7l1-1a4.2 4.2 0 016 6l-1 1M13 17l-1 1a4.2 4.2 0 01-6-6l1-1',
  menu: 'M4 7h16M4 12h16M4 17h16',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  open: 'M3 19V5h6l2 3h10v11z',
  pad: 'M7 6h10c4 0 6 12 3 12-2 0-3-3-4-3H8c-1 0-2 3-4 3C1 18 3 6 7 6zM6.5 10.5h3M8 9v3M16 10.5h.1',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 5v14l12-7z',
  restart: 'M5 4v5h5M5.5 9A7.5 7.5 0 114.8 14',
  save: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12',
  trophy: 'M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
}

export type Icon = keyof typeof ICONS

/** One of the shell's pictures or, given a `path`, a picture of a part that is loaded on demand. */
export function icon(name: Icon): SVGElement
export function icon(name: string, path: string): SVGElement
export function icon(name: string, path: string = ICONS[name as Icon]): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg'
  const svg = document.createElementNS(namespace, 'svg')
  svg.setAttribute('viewBox', '0 0 24 24')
  svg.classList.add(`${name}-icon`)
  svg.setAttribute('aria-hidden', 'true')
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', path)
  return svg
}

/** The attributes of a lesser button. */
export const QUIET: Attributes = { class: 'quiet' }

/** A button with a picture and a word or two. */
export function button(
  picture: Icon | undefined,
  label: string,
  click: () => unknown,
  attributes?: Attributes,
): HTMLButtonElement {
  return h('button', { type: 'button', click, ...attributes }, picture && icon(picture), label)
}

/** Gives a button that has no words its picture and its name. */
export function dress(element: HTMLElement, picture: Icon, label: string): HTMLElement {
  if (element.title === label && element.dataset.icon === picture) return element
  element.replaceChildren(icon(picture))
  element.classList.add('icon')
  element.dataset.icon = picture
  element.title = label
  element.setAttribute('aria-label', label)
  return element
}

/** Changes an element's text only if it differs, so that a live region is not read again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text
}

/** A sentence with a player's name in it, which is kept from reordering the words around it. */
export function naming(name: string, say: (name: string) => string): (Node | string)[] {
  return say(`\u2068${name}\u2069`)
    .split(/[\u2068\u2069]/)
    .map((part, index) => (index % 2 ? h('bdi', {}, part) : part))
}

/** Has the browser download a file. */
export function offerFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  h('a', { href, download: name }).click()
  // Safari reads the address some time after the click.
  setTimeout(URL.revokeObjectURL, 10_000, href)
}

/** What an error says. */
export function reason(error: unknown): string {
  return error instanceof Error ? error.message : `${error}`
}
