import { checkSettings } from '../../core/definition/settings.ts'
import { fail } from '../../math/check.ts'
import { paragraph, words } from './items.ts'
import { createMenu, openMenu, type PlaceSettings } from './menu.ts'
import type { DialogueLine, Line, Menu } from './types.ts'

/** How a dialogue is shown. */
export interface DialogueSettings extends PlaceSettings {
  /** Who says the lines that name nobody. */
  speaker?: string
  /** Letters a second: 40 unless given. 0 shows each line at once. */
  speed?: number
  /** What a screen reader calls the mark that leads to the next line: "Next" unless given. */
  next?: string
}

function readLines(lines: readonly DialogueLine[], usual: string | undefined, speed: number): Line[] {
  if (!Array.isArray(lines)) fail('createDialogue', 'a list of lines', lines)
  return lines.map((given: DialogueLine) => {
    const line = typeof given === 'string' ? { text: given } : given
    checkSettings('createDialogue line', line, 'text speaker choices')
    const text = words('createDialogue line text', line?.text)
    const { speaker = usual, choices = [] } = line
    if (typeof choices !== 'object') fail('createDialogue choices', 'a list of labels', choices)
    const branches: [string, readonly DialogueLine[]][] = Array.isArray(choices)
      ? choices.map((label) => [words('createDialogue choices', label), []])
      : Object.entries(choices)
    return {
      speech: paragraph(text, { id: 'speech', speaker, speed }),
      choices: branches.map(([label, follow]) => ({ label, lines: readLines(follow, usual, speed) })),
    }
  })
}

/**
 * Makes a menu that types out one line after another. `stepMenu` answers the label of a choice, or `'Next'` for a
 * line with none, and it closes after the last.
 */
export function createDialogue(
  size: readonly number[],
  lines: readonly DialogueLine[],
  settings: DialogueSettings = {},
): Menu {
  checkSettings(
    'createDialogue',
    settings,
    'speaker speed next id seat area anchor width textSize cancel open',
  )
  const {
    speaker,
    speed = 40,
    next = 'Next',
    open = true,
    id = 'dialogue',
    anchor = 'bottom',
    ...place
  } = settings
  const menu = createMenu(size, { ...place, id, anchor, items: [], open: false })
  menu.width ||= Math.round(menu.textSize * 32) || menu.area.w
  menu.script = {
    lines: readLines(lines, speaker, speed),
    left: [],
    next: words('createDialogue next', next),
  }
  if (open) openMenu(menu)
  return menu
}
