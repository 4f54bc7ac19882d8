import type { Run } from '../core/types/game.ts'
import { record } from '../replay/record.ts'
import { button, h, offerFile, QUIET } from './dom.ts'
import { explaining } from './message.ts'
import type { Visit } from './online.ts'
import { isSavesFile } from './saves/index.ts'
import type { Session } from './session.ts'
import { importSaves } from './slots.ts'
import { watch } from './viewer.ts'
import { Refusal } from './words.ts'

/** Far above any replay that can be opened; a film dropped by mistake is refused unread. */
const MOST_BYTES = 32_000_000

/** Saves a run's replay, or other `bytes` of it, as a file, and gives the file's name. */
export async function download(run: Run, bytes?: Uint8Array<ArrayBuffer>): Promise<string> {
  const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, '-')
  const name = `${[run.game.id, run.options.mode, stamp].filter(Boolean).join('-')}.replay`
  offerFile(new Blob([bytes ?? (await record(run).bytes())], { type: 'application/octet-stream' }), name)
  return name
}

async function read(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MOST_BYTES) throw new Refusal((words) => words.tooLarge(`${MOST_BYTES / 1_000_000}`))
  return new Uint8Array(await file.arrayBuffer())
}

/** Shows the replay in a file. */
export async function watchFile(session: Session, file: Blob): Promise<void> {
  if (session.visit) return session.view.notify(session.words.leaveRoomFirst)
  return watch(session, read(file))
}

/** Saves the round on show as a replay file, up to this tick, unless a `source` has its own account of it. */
export function saveReplay(
  session: Session,
  source: Pick<Visit, 'replay'> | undefined = session.visit,
): Promise<void> {
  const { player, view, words } = session
  const save = async (): Promise<void> =>
    view.notify(words.savedFile(await download(player.run, await source?.replay())))
  return explaining(session, words.cannotSaveReplay, save)
}

export function saveButton(session: Session, kind: string): HTMLElement | false {
  return (
    session.recorded && button('save', session.words.saveReplay, () => saveReplay(session), { class: kind })
  )
}

/** A button that asks for a replay file, for those who cannot drop one. */
export function openButton(session: Session): HTMLElement {
  const input: HTMLInputElement = h('input', {
    type: 'file',
    change: () => input.files?.[0] && watchFile(session, input.files[0]),
  })
  return button('open', session.words.openReplay, () => input.click(), QUIET)
}

/** Plays a replay that is dropped on the shell, or imports a file of saves. */
export function acceptDrops(session: Session): void {
  const { host, frame } = session.view
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
    host.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      frame.classList.toggle('dropping', type === 'dragenter' || type === 'dragover')
      const [file] = event.dataTransfer.files
      if (type === 'drop' && file)
        isSavesFile(file).then((saves) => (saves ? importSaves : watchFile)(session, file))
    })
}
