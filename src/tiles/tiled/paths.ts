// Paths in Tiled's files start from the file that holds them. They are all restated from the map's folder,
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

/** Restates, in place, every path in the contents of the file at `path`. */
export function rebase<T extends object>(contents: T, path: string): T {
  const queue: object[] = [contents]
  for (const node of queue as Record<string, unknown>[])
    for (const [key, value] of Object.entries(node)) {
      const isPath = key === 'value' ? node.type === 'file' : ['image', 'source', 'template'].includes(key)
      if (isPath && value && typeof value === 'string') node[key] = beside(path, value)
      // The members of a class come without their types, so a path among them cannot be told.
      else if (Object(value) === value && (key !== 'value' || Array.isArray(value)))
        queue.push(value as object)
    }
  return contents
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
