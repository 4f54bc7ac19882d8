import { beside } from '../files/paths.ts'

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
