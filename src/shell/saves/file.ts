// A file of saves: a line `tickwright-saves <format> <length> <hash>`, then that many bytes of JSON with that
// hash, then the bytes of each save, which have their own checksums.
import * as v from 'valibot'
import { hashData } from '../../core/state/hash.ts'
import type { Progress } from '../../core/types/progress.ts'
import { LABEL, labelled, type Whole } from './entry.ts'
import { asSaveError, SaveError } from './error.ts'

const MAGIC = 'tickwright-saves'
const FORMAT = 1
const FIRST_LINE = /^tickwright-saves (\d+) (\d+) (\d+)\n/
const MOST_BYTES = 512_000_000
const MOST_INDEX_BYTES = 16_000_000

const INDEX = v.object({
  game: v.string(),
  progress: v.record(v.string(), v.unknown()),
  saves: v.array(v.object({ label: LABEL, size: v.pipe(v.number(), v.integer(), v.minValue(0)) })),
})

/** All that a player has of a game. */
export interface Belongings {
  progress: Progress
  saves: Whole[]
}

function checkSize(size: number, most: number): void {
  if (size > most)
    throw new SaveError('limit', `The file of saves is too large: ${size} bytes, and the limit is ${most}.`)
}

function damaged(): SaveError {
  return new SaveError('damaged', 'The file of saves has been cut short or changed.')
}

/** Whether a file begins like one that `saves.export` gave. */
export async function isSavesFile(file: Blob): Promise<boolean> {
  return (await file.slice(0, MAGIC.length).text()) === MAGIC
}

/** Writes a file for the game `id`. */
export function writeFile(id: string, { progress, saves }: Belongings): File {
  const labels = saves.map(({ entry, bytes }) => ({ label: v.parse(LABEL, entry), size: bytes.length }))
  const text = JSON.stringify({ game: id, progress, saves: labels })
  const index = new Blob([text])
  const file = new File(
    [`${MAGIC} ${FORMAT} ${index.size} ${hashData(text) >>> 0}\n`, index, ...saves.map(({ bytes }) => bytes)],
    `${id}-${new Date().toISOString().slice(0, 10)}.saves`,
    { type: 'application/octet-stream' },
  )
  checkSize(index.size, MOST_INDEX_BYTES)
  checkSize(file.size, MOST_BYTES)
  return file
}

async function read(id: string, file: Blob): Promise<Belongings> {
  if (!(await isSavesFile(file))) throw new SaveError('format', 'This is not a file of saves.')
  checkSize(file.size, MOST_BYTES)
  const start = await file.slice(0, 64).text()
  const format = Number.parseInt(start.slice(MAGIC.length), 10)
  if (format > FORMAT)
    throw new SaveError('format', `The file of saves is in format ${format}, which needs a newer game.`)
  const [line, written, length, hash] = FIRST_LINE.exec(start) ?? []
  if (!line || +written !== FORMAT || +length > MOST_INDEX_BYTES) throw damaged()
  let at = line.length + +length
  const text = await file.slice(line.length, at).text()
  if (hashData(text) >>> 0 !== +hash) throw damaged()
  const { game, progress, saves: labels } = v.parse(INDEX, JSON.parse(text))
  if (game !== id) throw new SaveError('game', `These are saves of "${game}", not of "${id}".`, { game })
  if (labels.reduce((end, { size }) => end + size, at) !== file.size) throw damaged()
  const saves: Whole[] = []
  for (const { label, size } of labels) {
    saves.push(labelled(label, new Uint8Array(await file.slice(at, at + size).arrayBuffer())))
    at += size
  }
  return { progress, saves }
}

/** Reads a file of the game `id`, whole or not at all. */
export function readFile(id: string, file: Blob): Promise<Belongings> {
  return read(id, file).catch((error) => {
    throw asSaveError(error, 'damaged')
  })
}
