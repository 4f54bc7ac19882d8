/** What lasts between rounds and visits, by name: text, finite numbers, true, false, null, lists and plain objects. */
export type Progress = Record<string, unknown>

/** What `keep` takes for each field: its new value, or a function that makes that from whatever is stored by now. */
export type Changes<P = Progress> = { [K in keyof P]?: P[K] | ((stored: P[K]) => P[K]) }
