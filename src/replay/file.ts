// The replay file, as docs/replay-format.md describes it. A save is the same, with more sections.
import { checkSettings } from '../core/definition/settings.ts'
import type { Progress } from '../core/types/progress.ts'
import { finite } from '../math/check.ts'
import { Reader, readJson, Writer, writeJson } from './bytes.ts'
import { readCommands, writeCommands } from './commands.ts'
import { deflate, inflate } from './deflate.ts'
import { TapeReader, TapeWriter } from './entries.ts'
import { malformed, quote, ReplayError } from './error.ts'
import {
  checkLimit,
  checkTicks,
  MAX_ACTIONS,
  MAX_PROGRESS_BYTES,
  MAX_SECTIONS,
  MAX_TICKS,
  maxCommandBytes,
  maxTrackBytes,
} from './limits.ts'
import { readOptions, writeOptions } from './options.ts'
import { ENGINE, type Header, hashCount, type Replay } from './replay.ts'
import { type Kind, REPLAY, seal, unseal } from './seal.ts'
import { readSeats, writeSeats } from './seats.ts'
import { inSlices, type Work } from './slices.ts'
import { readTracks, writeTracks } from './tracks.ts'

/** How much work a replay may cause. */
export interface ReplayLimits {
  /** The most ticks to accept. No replay has more than 20,000,000, which is over 92 hours. */
  maxTicks?: number
  /** Stops the work when it is aborted: the promise then rejects with the signal's reason. */
  signal?: AbortSignal
}

/** A file's header, with its sections by name and its first seat's input still packed. */
export type Packed = Header & {
  readonly sections: ReadonlyMap<string, Uint8Array>
  readonly input: Uint8Array
}

/** A file before it is compressed. */
export interface Draft {
  readonly header: Uint8Array
  /** The essential sections. One that is empty is left out of the file. */
  readonly sections: Record<string, Uint8Array<ArrayBuffer>>
  readonly input: Uint8Array<ArrayBuffer>
}

function written(write: (out: Writer) => void): Uint8Array<ArrayBuffer> {
  const out = new Writer()
  write(out)
  return out.bytes
}

function writeHeader(out: Writer, replay: Header): void {
  checkTicks(replay.ticks, MAX_TICKS)
  checkLimit('actions', replay.actions.length, MAX_ACTIONS)
  out.uint(replay.ticks)
  out.text(replay.game)
  for (const number of [replay.version, replay.rate, replay.grid, replay.score]) out.text(number)
  out.uint(Math.abs(replay.seed))
  out.uint(+(replay.seed < 0))
  out.text(writeOptions(replay.options))
  out.uint(replay.actions.length)
  for (const action of replay.actions) out.text(action)
  out.uint(replay.assets)
  for (const hash of replay.hashes) out.word(hash)
  for (const luck of replay.luck) out.word(luck, 8)
  for (const part of ENGINE.split('.')) out.uint(+part)
}

/** Writes the parts of a replay, or throws if it is past a limit at which it could not be read again. */
export function draftOf(replay: Replay): Draft {
  const { tape, ticks, actions, progress } = replay
  const header = written((out) => writeHeader(out, replay))
  const source = new TapeWriter(tape, ticks)
  const input = written((out) => writeTracks(out, source, actions.length, 0))
  const sections = {
    Seats: written((out) => writeSeats(out, source, actions.length)),
    Commands: written((out) => writeCommands(out, source)),
    Progress: Object.keys(progress).length ? writeJson(progress) : new Uint8Array(),
  }
  checkLimit('bytes of input', input.length + sections.Seats.length, maxTrackBytes(ticks))
  checkLimit('bytes of commands', sections.Commands.length, maxCommandBytes(ticks))
  checkLimit('bytes of progress', sections.Progress.length, MAX_PROGRESS_BYTES)
  return { header, sections, input }
}

/** Makes a file of a draft. `pack` turns each of its parts into a DEFLATE stream. */
export function assemble(
  { header, sections, input }: Draft,
  kind: Kind,
  pack: (part: Uint8Array<ArrayBuffer>) => Uint8Array,
): Uint8Array<ArrayBuffer> {
  const used = Object.entries(sections).filter(([, part]) => part.length)
  const out = new Writer()
  out.put(header)
  out.uint(used.length)
  for (const [name, part] of used) {
    out.text(name)
    out.block(pack(part))
  }
  out.put(pack(input))
  return seal(out.bytes, kind)
}

/** Makes a compressed file of a draft. */
export async function compress(draft: Draft, kind: Kind): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Map<Uint8Array, Uint8Array>()
  for (const part of [draft.input, ...Object.values(draft.sections)])
    if (part.length) packed.set(part, await deflate(part))
  return assemble(draft, kind, (part) => packed.get(part)!)
}

/** Makes the file of a replay, or rejects if it is past a limit at which it could not be read again. */
export async function writeReplay(replay: Replay): Promise<Uint8Array<ArrayBuffer>> {
  return compress(draftOf(replay), REPLAY)
}

/** A section whose name starts with a small letter may be skipped; any other must be understood. */
function readSections(input: Reader, kind: Kind): Map<string, Uint8Array> {
  const sections = new Map<string, Uint8Array>()
  for (let left = input.uint(MAX_SECTIONS); left > 0; left--) {
    const name = input.text()
    if (sections.has(name)) malformed(`it has the section ${quote(name)} twice`)
    if (!/^[a-z]/.test(name) && !kind.sections.includes(name))
      throw new ReplayError(
        'format',
        `The ${kind.name} needs a later version of Tickwright than ${ENGINE}: it has the section ${quote(name)}.`,
      )
    sections.set(name, input.block())
  }
  return sections
}

/** Reads all of a file but what is packed, which is the only part that can be costly. */
export function readHeader(
  bytes: Uint8Array | ArrayBuffer,
  { maxTicks = MAX_TICKS }: ReplayLimits,
  kind: Kind = REPLAY,
): Packed {
  finite('maxTicks', maxTicks, 0)
  const [format, input] = unseal(bytes, kind)
  const ticks = input.uint()
  checkTicks(ticks, Math.min(maxTicks, MAX_TICKS))
  const game = input.text()
  const [version, rate, grid, score] = Array.from({ length: 4 }, () => Number(input.text()))
  if (!(rate >= 1 && grid > 0 && Number.isFinite(rate + grid * 0x80000000)))
    malformed('its rate or grid is wrong')
  const seed = input.uint() * (input.uint(1) ? -1 : 1)
  const options = readOptions(input.text())
  const actions = Array.from({ length: input.uint(MAX_ACTIONS) }, () => input.text())
  const assets = input.uint(0xffffffff)
  const hashes = Array.from({ length: hashCount(ticks) }, () => input.word())
  const plain = kind === REPLAY && format === 1
  const luck = hashes.map(() => (plain ? 0 : input.word(8)))
  const engine = plain ? undefined : [input.uint(), input.uint(), input.uint()].join('.')
  const sections = plain ? new Map<string, Uint8Array>() : readSections(input, kind)
  const header = {
    game,
    version,
    seed,
    options,
    engine,
    ticks,
    rate,
    score,
    hashes,
    luck,
    assets,
    actions,
    grid,
  }
  return { ...header, sections, input: input.take(input.left) }
}

async function unpackProgress(packed: Uint8Array | undefined): Promise<Progress> {
  if (!packed) return {}
  const progress = readJson(await inflate(packed, MAX_PROGRESS_BYTES, 'progress'), 'its progress')
  if (Object(progress) !== progress || Array.isArray(progress)) malformed('its progress has no fields')
  return progress as Progress
}

/** Reads the rest of a file whose header has been accepted. `target` may already hold entries for the tape. */
export async function unpack(
  { input, sections, ...header }: Packed,
  signal?: AbortSignal,
  target = new TapeReader(header.ticks),
): Promise<Replay> {
  const { ticks, actions } = header
  const read = async (
    packed: Uint8Array | undefined,
    limit: number,
    reader: (input: Reader) => Work<void>,
  ): Promise<number> => {
    if (!packed) return 0
    const bytes = await inflate(packed, limit, 'input')
    const part = new Reader(bytes)
    await inSlices(() => reader(part), signal)
    if (part.left) malformed('something follows the input')
    return bytes.length
  }
  const progress = await unpackProgress(sections.get('Progress'))
  const room = maxTrackBytes(ticks)
  const used = await read(input, room, (part) => readTracks(part, target, actions.length, 0))
  await read(sections.get('Seats'), room - used, (part) => readSeats(part, target, actions.length))
  await read(sections.get('Commands'), maxCommandBytes(ticks), (part) => readCommands(part, target))
  return { ...header, progress, tape: await inSlices(() => target.merge(), signal) }
}

/**
 * Reads a replay file without its game: the seed, options, input and claimed score, whatever rules it was
 * played by. Rejects with a {@link ReplayError} if the file is damaged or too large.
 */
export async function openReplay(
  bytes: Uint8Array | ArrayBuffer,
  limits: ReplayLimits = {},
): Promise<Replay> {
  checkSettings('openReplay', limits, 'maxTicks signal', 'open')
  return unpack(readHeader(bytes, limits), limits.signal)
}
