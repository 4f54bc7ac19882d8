import { pack } from './pack.ts'
import { unpack } from './unpack.ts'

/**
 * A deep copy of plain data that keeps shared references, shared buffers and cycles, at any depth. Frozen
 * constants are not copied. The `checks` objects nearest to the root must pass `checkExact`.
 */
export function clone<T>(root: T, checks = 0): T {
  return unpack(pack(root, checks)) as T
}
