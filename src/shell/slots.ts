import { extent, loadSave } from './continue.ts'
import { button, dress, h, offerFile } from './dom.ts'
import { keepingFocus } from './focus.ts'
import { explaining, question } from './message.ts'
import { SLOT_NAME_LENGTH } from './saves/entry.ts'
import { type Saved, SaveError } from './saves/index.ts'
import type { Session } from './session.ts'
import { dialog } from './view.ts'
import { nameOf } from './words.ts'

/** The most characters of a value of progress that a question shows. */
const GLIMPSE = 40

/** Opens the panel with a note of what has been done. A player who has not `stayed` to see it is only told. */
function report(session: Session, stayed: boolean, note = ''): void {
  if (stayed) openSaves(session, note)
  else if (note) session.view.notify(note)
}

function row(session: Session, saved: Saved): HTMLElement {
  const { player, saves, words } = session
  const name = saved.name ?? words.automatic
  const reopen = (): void => openSaves(session)
  const date = new Date(saved.date).toLocaleString(words.lang, { dateStyle: 'medium', timeStyle: 'short' })
  const mode = player.game.modes && session.modeName(`${saved.options.mode}`)
  const load = button(undefined, '', () => loadSave(session, saved, reopen), { 'data-key': saved.id })
  load.append(
    h('bdi', {}, name),
    ' ',
    h('small', { class: 'soft' }, [mode, extent(session, saved), date].filter(Boolean).join(' · ')),
  )
  const erase = async (): Promise<void> => {
    const stayed = session.view.mark()
    await saves.remove(saved)
    report(session, stayed())
  }
  const remove = (): unknown => explaining(session, words.cannotDelete, erase, reopen)
  const ask = (): void =>
    question(
      session,
      words.deleteSave(name),
      [words.forGood],
      [
        [words.cancel, reopen],
        [words.delete, remove],
      ],
    )
  const bin = button(undefined, '', ask, { 'data-key': `delete ${saved.id}` })
  return h('li', {}, load, dress(bin, 'bin', words.deleteSave(name)))
}

/** Takes in a file of saves. Where its progress is not this device's, the player says which stays. */
export function importSaves(session: Session, file: Blob, progress?: 'mine' | 'theirs'): Promise<void> {
  const { saves, words } = session
  const reopen = (): void => openSaves(session)
  const glimpse = (value: unknown): string => {
    const text = Array.isArray(value) ? value.join(', ') : JSON.stringify(value)
    return text.length > GLIMPSE ? `${text.slice(0, GLIMPSE)}…` : text || '–'
  }
  const take = async (): Promise<void> => {
    try {
      const stayed = session.view.mark()
      const imported = await saves.import(file, { progress })
      const waited = stayed()
      // The round that waits has started from the progress that was.
      if (imported.progress && !session.midRound && !session.contest)
        await session.round('prompt', session.player.run.options)
      report(
        session,
        waited,
        `${words.imported(imported.added)} ${imported.progress ? words.progressImported : ''}`,
      )
    } catch (error) {
      if (!(error instanceof SaveError && error.code === 'conflict')) throw error
      const lines = error.details.fields!.map(({ name, mine, theirs }) =>
        words.differs(nameOf(words, name), glimpse(mine), glimpse(theirs)),
      )
      question(session, words.whichProgress, lines, [
        [words.cancel, reopen],
        [words.keepMine, () => importSaves(session, file, 'mine')],
        [words.takeTheirs, () => importSaves(session, file, 'theirs')],
      ])
    }
  }
  return explaining(session, words.cannotImport, take, reopen)
}

/** A field and a button that save the round on show. Its first name is a free one, as a pad cannot type. */
function slotForm(session: Session): [form: HTMLElement, save: () => unknown] {
  const { saves, words } = session
  const taken = (name: string): boolean => saves.list.some((saved) => saved.name === name)
  const numbers = Array.from({ length: saves.list.length + 1 }, (_, i) => i + 1)
  const field = h('input', {
    type: 'text',
    autocomplete: 'off',
    maxlength: SLOT_NAME_LENGTH,
    'aria-label': words.slotName,
    value: numbers.map(words.slot).find((name) => !taken(name)),
  })
  const save = (): unknown => {
    const name = field.value.trim()
    const back = (): void => openSaves(session)
    const keep = async (): Promise<void> => {
      const stayed = session.view.mark()
      await saves.save(name)
      report(session, stayed(), words.savedFile(name))
    }
    const write = (): unknown => explaining(session, words.cannotSave, keep, back)
    return taken(name)
      ? question(
          session,
          words.replaceSave(name),
          [words.forGood],
          [
            [words.cancel, back],
            [words.replace, write],
          ],
        )
      : write()
  }
  return [
    h('div', { class: 'row tight' }, field, button('save', words.save, save, { 'data-key': 'save' })),
    save,
  ]
}

/** Opens the panel of saves: load, delete, save under a name, export and import. */
export function openSaves(session: Session, note = ''): void {
  const { saves, view, words } = session
  const list = h('ul', { class: 'list slots', 'aria-label': words.saves })
  const advice = h('p', { class: 'soft', role: 'status' }, note)
  const done = (): void => session.redraw()
  const [form, save] = saves.possible ? slotForm(session) : []
  const exportAll = async (): Promise<void> => {
    const file = await saves.export()
    offerFile(file, file.name)
    advice.textContent = words.savedFile(file.name)
  }
  const picker: HTMLInputElement = h('input', {
    type: 'file',
    change: () => picker.files?.[0] && importSaves(session, picker.files[0]),
  })
  let listed: string | undefined
  const refresh = (): void => {
    const ids = saves.list.map(({ id }) => id).join()
    if (ids === listed) return
    listed = ids
    const rows = saves.list.map((saved) => row(session, saved))
    keepingFocus(view.shadow, () =>
      list.replaceChildren(...(ids ? rows : [h('li', { class: 'soft' }, words.noSaves)])),
    )
  }
  refresh()
  const element = dialog(
    words.saves,
    'saves',
    h('h2', {}, words.saves),
    list,
    h(
      'div',
      { class: 'part' },
      form,
      advice,
      h(
        'div',
        { class: 'row fill' },
        button(undefined, words.export, () =>
          explaining(session, words.cannotExport, exportAll, () => openSaves(session)),
        ),
        button(undefined, words.import, () => picker.click()),
        button(undefined, words.done, done, { class: 'primary' }),
      ),
    ),
  )
  const confirm = (): unknown => (save && form?.contains(view.shadow.activeElement) ? save() : done())
  session.interrupt({ element, confirm, back: done, refresh })
  if (note) view.say(note)
}
