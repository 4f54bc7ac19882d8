import { LARGEST_GROUP } from './writer.ts'

/** Makes a function that finds a row by its id. Calls in one turn of the event loop share a query. */
export function createFinder<Row extends { id: string }>(
  findAll: (ids: string[]) => Promise<Row[]>,
): (id: string) => Promise<Row | undefined> {
  let open: { ids: string[]; rows: Promise<Row[]> } | undefined
  async function findSoon(ids: string[]): Promise<Row[]> {
    await new Promise(setImmediate)
    if (open?.ids === ids) open = undefined
    return findAll(ids)
  }
  return async (id) => {
    if (!open || open.ids.length === LARGEST_GROUP) {
      const ids: string[] = []
      open = { ids, rows: findSoon(ids) }
    }
    open.ids.push(id)
    return (await open.rows).find((row) => row.id === id)
  }
}
