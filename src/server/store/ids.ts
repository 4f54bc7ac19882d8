import { createHash, randomUUID } from 'node:crypto'

/** An id that cannot be guessed. It starts with the time, so new rows go to one end of an index. */
export function newId(): string {
  const random = randomUUID()
  return Date.now().toString(36) + random.slice(0, 8) + random.slice(24)
}

/** 96 bits that stand for these parts, fit for an address. */
export function digestOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part)
  return hash.digest('base64url').slice(0, 16)
}

/** Some text to look up, made safe for PostgreSQL, which throws at a NUL where it should find nothing. */
export function sought(text: string): string {
  return text.replaceAll('\0', '\uffff')
}
