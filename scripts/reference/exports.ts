// Reads what each entry point exports, with the TypeScript compiler.
import { join } from 'node:path'
import ts from 'typescript'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../../test/support/serve.ts'

/** A declaration without its body, and its doc comment. */
export interface Described {
  signature: string
  doc: string
}

export interface Export extends Described {
  name: string
  kind: 'Functions' | 'Constants' | 'Classes' | 'Types' | 'Supporting types'
  members: Described[]
}

export interface Entry {
  /** What a game imports it as. */
  name: string
  doc: string
  exports: Export[]
}

/** A program of these files, under the repository's compiler options. */
export function programOf(files: string[]): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent({ ...config, files }, ts.sys, ROOT)
  return ts.createProgram(files, options)
}

/** The last doc comment in `text`. */
function docIn(text: string): string {
  const comment = [...text.matchAll(/\/\*\*([\s\S]*?)\*\//g)].at(-1)?.[1] ?? ''
  return comment.replace(/^[ \t]*\* ?/gm, '').trim()
}

function docOf(node: ts.Node): string {
  const owner = ts.isVariableDeclaration(node) ? node.parent.parent : node
  return docIn(owner.getFullText().slice(0, owner.getLeadingTriviaWidth()))
}

/** A name for a parameter that the function takes apart: the last word of its type. */
function nameFor({ type }: ts.ParameterDeclaration): string {
  const named = type && ts.isTypeReferenceNode(type) && /[A-Z][a-z]+$/.exec(type.typeName.getText())
  return named ? named[0].toLowerCase() : 'settings'
}

/** A declaration's text up to `end`, without the words that only the compiler needs. */
function textOf(node: ts.Node, end = node.end): string {
  return node
    .getSourceFile()
    .text.slice(node.getStart(), end)
    .replace(/^export (?!default)/, '')
    .replace(/^(declare |override |async )+/, '')
    .replace(/^\s*\/\/ biome-ignore.*\n/gm, '')
    .trim()
}

function signatureOf(node: ts.Declaration, checker: ts.TypeChecker): string {
  if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node))
    return textOf(node, node.members.pos - 1)
  if ((ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) && node.initializer) {
    const type = checker.getTypeAtLocation(node)
    const name = textOf(node, node.name.end)
    const [call] = type.getCallSignatures()
    if (call)
      return `function ${name}${checker.signatureToString(call, node, ts.TypeFormatFlags.NoTruncation)}`
    return `${ts.isVariableDeclaration(node) ? 'const ' : ''}${name}: ${node.type?.getText() ?? checker.typeToString(type)}`
  }
  const { body, parameters } = node as Partial<ts.FunctionDeclaration>
  return [...(parameters ?? [])]
    .filter(({ name }) => !ts.isIdentifier(name))
    .reduce((text, each) => text.replace(each.name.getText(), nameFor(each)), textOf(node, body?.getStart()))
}

function membersOf(node: ts.Declaration, checker: ts.TypeChecker): Described[] {
  if (!ts.isInterfaceDeclaration(node) && !ts.isClassDeclaration(node)) return []
  return [...node.members]
    .filter((member) => !ts.isConstructorDeclaration(member))
    .map((member) => ({ signature: signatureOf(member, checker), doc: docOf(member) }))
    .filter(
      ({ signature, doc }) =>
        !/^(readonly )?#|^(private|protected) /.test(signature) && !doc.includes('@internal'),
    )
}

function targetOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

function describe(symbol: ts.Symbol, checker: ts.TypeChecker): Export {
  const all = targetOf(symbol, checker).declarations!
  const [first] = all
  // The last of several declarations of a function is its body, which callers do not see.
  const shown = all.length > 1 && ts.isFunctionDeclaration(first) ? all.slice(0, -1) : all
  const signature = shown.map((node) => signatureOf(node, checker)).join('\n')
  const word = signature.replace('export default ', '').split(' ')[0]
  return {
    name: symbol.name,
    kind: ({ function: 'Functions', const: 'Constants', class: 'Classes' } as const)[word] ?? 'Types',
    signature,
    doc: shown.map(docOf).filter(Boolean).join('\n\n'),
    members: membersOf(first, checker),
  }
}

/** The capitalised words in the signatures of an export, among which are the types that it names. */
export function wordsIn(item: Export): Set<string> {
  return new Set([item, ...item.members].flatMap(({ signature }) => signature.match(/\b[A-Z]\w+/g) ?? []))
}

/** Describes exports, and then the engine's types that they name but that are not yet `known`. */
function describeAll(exported: ts.Symbol[], known: Set<ts.Symbol>, checker: ts.TypeChecker): Export[] {
  const symbols = [...exported]
  const items: Export[] = []
  for (const symbol of symbols) {
    const item = describe(symbol, checker)
    items.push(exported.includes(symbol) ? item : { ...item, kind: 'Supporting types' })
    for (const word of wordsIn(item)) {
      const found = checker.resolveName(
        word,
        targetOf(symbol, checker).declarations![0],
        ts.SymbolFlags.Type,
        true,
      )
      const type = found && targetOf(found, checker)
      if (!type || known.has(type) || !(type.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias)))
        continue
      known.add(type)
      if (!type.declarations![0].getSourceFile().isDeclarationFile) symbols.push(type)
    }
  }
  return items.sort((a, b) => a.name.localeCompare(b.name, 'en'))
}

/** Every entry point in package.json. */
export function readEntries(): Entry[] {
  const paths = Object.keys(manifest.exports).filter((path) => !path.includes('.', 1))
  const files = paths.map((path) => join(ROOT, 'src', path, 'index.ts'))
  const program = programOf(files)
  const checker = program.getTypeChecker()
  const sources = files.map((file) => program.getSourceFile(file)!)
  const exported = sources.map((source) => checker.getExportsOfModule(checker.getSymbolAtLocation(source)!))
  const known = new Set(exported.flat().map((symbol) => targetOf(symbol, checker)))
  return paths.map((path, i) => ({
    name: `${manifest.name}${path.slice(1)}`,
    doc: docOf(sources[i].statements[0]).replace(/\s*@module.*/, ''),
    exports: describeAll(exported[i], known, checker),
  }))
}
