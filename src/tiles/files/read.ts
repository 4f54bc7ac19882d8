/** How many files, layers or chunks are worked on at a time. */
const AT_ONCE = 32

/** Runs `work` on every item, a few at a time, so that thousands of them hold few files open. */
export async function each<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
  for (let i = 0; i < items.length; i += AT_ONCE) await Promise.all(items.slice(i, i + AT_ONCE).map(work))
}

/** The contents of a JSON file. */
export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Error('the file is empty')
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new Error(`its JSON is broken or cut short (${(cause as Error).message})`)
  }
}
