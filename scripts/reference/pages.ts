// Sets the exports of each entry point as a Markdown page.
import Slugger from 'github-slugger'
import { type Described, type Entry, type Export, wordsIn } from './exports.ts'

const KINDS = ['Functions', 'Constants', 'Classes', 'Types', 'Supporting types'] as const
const SUPPORTING = 'The signatures above name these, but they cannot be imported.'
const NOTICE = '<!-- Made from the doc comments by `npm run reference`. Edit those, not this page. -->'

/** The page of an entry point, in docs/reference. */
export function pageName(entry: string): string {
  return `${entry.split('/').at(-1)}.md`
}

/** Where each export is described. `circle` and `Circle` share a slug, which the later one numbers. */
function addressesOf(entries: Entry[]): Map<Export, string> {
  const addresses = new Map<Export, string>()
  for (const { name, exports } of entries) {
    const slugger = new Slugger()
    slugger.slug(name)
    for (const kind of KINDS)
      for (const item of exports.filter((each) => each.kind === kind))
        addresses.set(item, `${pageName(name)}#${slugger.slug(item.name)}`)
  }
  return addresses
}

function pageOf({ name, doc, exports }: Entry, addresses: Map<Export, string>): string {
  const link = (item: Export): string =>
    `[\`${item.name}\`](${addresses.get(item)!.replace(`${pageName(name)}#`, '#')})`
  const named = (word: string): Export | undefined =>
    [...exports, ...addresses.keys()].find((item) => item.name === word)
  const prose = (text: string): string =>
    text.replace(/\{@link ([\w.]+)\}/g, (_, word) => (named(word) ? link(named(word)!) : `\`${word}\``))
  const row = (member: Described): string => {
    const signature = member.signature
      .replace(/\/\*\*.*?\*\//gs, '')
      .replace(/(?<=[\w>\]'])\n(?!\s*[|})\]])/g, ';')
    const cells = [`\`${signature}\``, prose(member.doc)]
    return `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`
  }
  const section = (item: Export): string[] => {
    const types = [...wordsIn(item)].map(named).filter((other) => other && other !== item)
    return [
      `### ${item.name}`,
      `\`\`\`typescript\n${item.signature}\n\`\`\``,
      prose(item.doc),
      item.members.length
        ? ['| Member | Meaning |', '| --- | --- |', ...item.members.map(row)].join('\n')
        : '',
      types.length ? `See ${types.map((type) => link(type!)).join(', ')}.` : '',
    ]
  }
  const groups = KINDS.map((kind) => ({ kind, items: exports.filter((item) => item.kind === kind) })).filter(
    ({ items }) => items.length,
  )
  const parts = [
    `# ${name}`,
    NOTICE,
    doc,
    ...groups.map(({ kind, items }) => `**${kind}:** ${items.map(link).join(' ')}`),
    ...groups.flatMap(({ kind, items }) => [
      `## ${kind}`,
      kind === 'Supporting types' ? SUPPORTING : '',
      ...items.flatMap(section),
    ]),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

/** The text of each page of the reference, by its path in the repository. */
export function referencePages(entries: Entry[]): Map<string, string> {
  const addresses = addressesOf(entries)
  return new Map(entries.map((entry) => [`docs/reference/${pageName(entry.name)}`, pageOf(entry, addresses)]))
}
