/**
 * Calls `update` once for each item of `list`, whatever `update` does to the list. An item removed before its
 * turn is left out; one that is added waits for the next call.
 */
export function updateEach<T>(list: readonly T[], update: (item: T) => void): void {
  let at = 0
  for (const item of list.slice()) {
    if (list[at] !== item) {
      // Mostly the item before has just removed itself.
      const found = list[at - 1] === item ? at - 1 : list.indexOf(item)
      if (found < 0) continue
      at = found
    }
    at++
    update(item)
  }
}

/** Takes `item` out of `list`, keeping the order of the rest. False if it was not, or no longer, there. */
export function remove<T>(list: T[], item: T): boolean {
  const at = list.indexOf(item)
  if (at >= 0) list.splice(at, 1)
  return at >= 0
}

/** Takes every item that passes `test` out of `list`, keeping the order of the rest. Returns how many went. */
export function removeWhere<T>(list: T[], test: (item: T) => unknown): number {
  // The list stays whole until every test has run, so a test may look at it, add to it or throw.
  let gone: Set<T> | undefined
  updateEach(list, (item) => {
    if (!test(item)) return
    gone ??= new Set()
    gone.add(item)
  })
  if (!gone) return 0
  const { length } = list
  let kept = 0
  for (const item of list) if (!gone.has(item)) list[kept++] = item
  list.length = kept
  return length - kept
}
