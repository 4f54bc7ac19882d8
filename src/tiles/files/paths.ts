// Paths in a map's files start from the file that holds them. They are all restated from the map's folder,
// which is the same wherever the map is hosted.

const ADDRESS = /^(https?|data):/

/** The path `name`, written in the file at `path`, from where `path` starts. */
export function beside(path: string, name: string): string {
  if (ADDRESS.test(name) || /^(\/|\w:)/.test(name)) return name
  const parts = path.split('/').slice(0, -1)
  for (const part of name.split(/[\\/]/))
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop()
    else if (part && part !== '.') parts.push(part)
  return parts.join('/')
}

/** The path of the file at `url` from the folder of the map at `map`, where both are written the same way. */
export function pathTo(map: string | URL, url: string | URL): string {
  if ([map, url].some((address) => /^(data|blob):/.test(`${address}`))) return ''
  const [from, to] = [map, url].map((address) => beside('', `${address}`).split(/[\\/]/))
  while (from.length > 1 && from[0] === to[0]) {
    from.shift()
    to.shift()
  }
  return '../'.repeat(from.length - 1) + to.join('/')
}

/** Where to read the file at `path` from the folder of the map at `map`. */
export function locate(map: string | URL, path: string): string {
  if (ADDRESS.test(path)) return path
  if (/^(data|blob):/.test(`${map}`))
    throw new Error(`it names ${path}, but has no folder to look in; keep maps with their files in public/`)
  const paths = /^(https?|file):/.test(`${map}`)
    ? undefined
    : globalThis.process?.getBuiltinModule?.('node:path')
  if (paths) return paths.isAbsolute(path) ? path : paths.join(paths.dirname(`${map}`), path)
  const base = /^file:/.test(`${map}`) ? map : new Request(map).url
  return new URL(path.split(/[\\/]/).map(encodeURIComponent).join('/'), base).href
}
