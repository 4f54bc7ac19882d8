import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { playRace, useShell } from '../../test/support/shell.ts'
import { button, pass, tapPad } from '../../test/support/ui.ts'
import { english } from './english.ts'
import { writeChallenge } from './link.ts'
import { resolveWords } from './words.ts'

const open = useShell()

/** A word with no Latin letter, that tells which it is. */
const said = (name: keyof typeof english): string => `ك${Object.keys(english).indexOf(name)}`
const WORDS = `{
  ...Object.fromEntries(Object.entries(english).map(([name, word], i) =>
    [name, typeof word === 'function' ? (...parts) => ['ك' + i, ...parts.flat()].join(' ') : 'ك' + i])),
  lang: 'ar',
  detail: () => '',
  names: { left: 'ي', right: 'م', fire: 'ن', one: 'و', two: 'ث', level: 'س', easy: 'ه', hard: 'ص', size: 'ح' },
  keys: { Space: 'ف', Escape: 'خ', Enter: 'د', PadStart: 'ب' },
}`
const MODE = `race({
  title: 'س', summary: undefined, players: [1, 2], progress: { size: 0 }, won: () => true,
  effects: own().effects, options: { level: ['easy', 'hard'], size: { min: 1, max: 9, default: 2 } },
  touch: { stick: { left: 'left', right: 'right' } },
})`

/** The Latin words in all that the shell and the player show or give to a screen reader. */
function latin(page: Page): Promise<string[]> {
  return page.evaluate(`[player.root.parentNode.shadowRoot, player.root]
    .flatMap((scope) => [...scope.querySelectorAll(':not(style)')])
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'data-drop'].map((name) => element.getAttribute(name)),
    ])
    .filter((text) => /[a-z]{2}/i.test(text ?? ''))`)
}

test('with every word replaced, no screen has any English left', { tags: 'long' }, async () => {
  const page = await open(
    `defineModes({ one: ${MODE}, two: ${MODE} })`,
    `{ title: 'س', frameTime: true, touch: true, address: '/', words: ${WORDS} }`,
  )
  const visit = async (name: keyof typeof english): Promise<void> => {
    await page.getByRole('dialog', { name: new RegExp(`^${said(name)}\\b`) }).waitFor()
    await pass(page)
    expect(await latin(page), name).toEqual([])
  }
  const press = (name: keyof typeof english): Promise<void> =>
    button(page, new RegExp(`^${said(name)}\\b`))
      .first()
      .click()
  const back = (): Promise<void> => page.keyboard.press('Escape')

  await visit('start')
  await page.keyboard.press('ArrowLeft')
  await tapPad(page, 'A')
  await visit('start')
  for (const [opener, name] of [
    ['controls', 'controls'],
    ['openChallenge', 'openAChallenge'],
    ['saves', 'saves'],
    ['daily', 'start'],
  ] as const) {
    await press(opener)
    await visit(name)
    await back()
  }
  await press('play')
  await pass(page, 40)
  await back()
  await visit('paused')
  await press('saves')
  await press('save')
  await page
    .getByRole('dialog')
    .getByText(new RegExp(`^${said('savedFile')}\\b`))
    .waitFor()
  await press('deleteSave')
  await visit('deleteSave')
  await back()
  await visit('saves')
  await back()
  await press('watchReplay')
  await button(page, said('closeReplay')).waitFor()
  await pass(page, 3)
  expect(await latin(page)).toEqual([])
  await back()
  await playRace(page, 5)
  await visit('gameOver')
  await press('challenge')
  await visit('challengeFriend')
  await back()

  const bytes: number[] = await page.evaluate('record(player.run).bytes().then((bytes) => [...bytes])')
  const link = (kept: number[]): string => writeChallenge('race', { name: 'ز', bytes: Uint8Array.from(kept) })
  for (const broken of [link(bytes).slice(0, 40), link(bytes.slice(0, -3))]) {
    await page.evaluate(`location.hash = '${broken}'`)
    await visit('cannotOpenChallenge')
    await back()
  }
  await page.evaluate(`location.hash = '${link(bytes)}'`)
  await visit('start')
  await playRace(page, 9)
  await visit('gameOver')

  const directions = `[player.root.parentNode.shadowRoot.querySelector('.panel'), player.root].map((e) => getComputedStyle(e).direction)`
  expect(await page.evaluate(directions)).toEqual(['rtl', 'ltr'])
  expect(await page.evaluate('player.root.lang')).toBe('ar')
})

test('numbers and the direction follow the language, and a wrong word is named', () => {
  const german = resolveWords({ lang: 'de', play: 'Spielen', pause: undefined })
  expect([german.number(1234.5), german.dir, german.play, german.pause]).toEqual([
    '1.234,5',
    'ltr',
    'Spielen',
    'Pause',
  ])
  expect(['he', 'fa-IR', 'az-Arab', 'az'].map((lang) => resolveWords({ lang }).dir)).toEqual([
    'rtl',
    'rtl',
    'rtl',
    'ltr',
  ])
  expect(() => resolveWords({ plya: 'x' } as never)).toThrow('Did you mean "play"')
  expect(() => resolveWords({ challenges: 'x' } as never)).toThrow('words.challenges')
  expect(() => resolveWords({ lang: 'pt_BR' })).toThrow('words.lang')
})
