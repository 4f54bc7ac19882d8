// Rewrites a step's code to report to a `Watcher` as it runs. Lines keep their numbers.
import type {
  AnyNode,
  Function as Callable,
  CallExpression,
  MemberExpression,
  ObjectPattern,
  Program,
} from 'acorn'
import { ancestor } from 'acorn-walk'
import { fieldsIn, nameOf } from './tree.ts'
import type { Need, Site } from './watcher.ts'

/** The name under which the rewritten code knows its watcher. */
export const WATCHER = '$watcher'
/** Its name for `import.meta`, which only a real module has. */
export const META = '$meta'

/** What the code around a field does with it. */
function needOf(node: AnyNode, parent: AnyNode): Need {
  switch (parent.type) {
    case 'CallExpression':
      return parent.callee === node ? 'function' : 'any'
    case 'MemberExpression':
      return parent.object === node ? 'object' : 'any'
    case 'ForOfStatement':
      return parent.right === node ? 'object' : 'none'
    case 'AssignmentExpression':
      if (parent.left !== node) return 'any'
      return /^(|\?\?|\|\||&&)=$/.test(parent.operator) ? 'none' : 'value'
    case 'BinaryExpression':
      return /^[=!]=/.test(parent.operator) ? 'any' : 'value'
    case 'LogicalExpression':
      return parent.operator === '??' && parent.left === node ? 'none' : 'any'
    case 'UnaryExpression':
      return /^(typeof|delete)$/.test(parent.operator) ? 'none' : 'any'
    case 'UpdateExpression':
    case 'TemplateLiteral':
      return 'value'
    default:
      return 'any'
  }
}

/** Whether a call can go round the left side of the last node of `path`, with no change of meaning. */
function canWrap(path: AnyNode[]): boolean {
  const { object, property } = path.at(-1) as MemberExpression
  if (object.type === 'Super' || property.type === 'PrivateIdentifier') return false
  const { start } = path.at(-1)!
  return !path.some(
    (node) =>
      (node.type === 'ChainExpression' && node.start === start) ||
      (node.type === 'NewExpression' && node.callee.start === start),
  )
}

/** Returns the new code, and the places in it that the watcher will be told of, by number. */
export function instrument(code: string, tree: Program): { code: string; sites: Site[] } {
  const sites: Site[] = []
  const given = fieldsIn(tree)
  // Inner nodes are visited first, so what is added to a node's first and last letters nests rightly.
  const letters = code.split('')
  const wrap = ({ start, end }: AnyNode, before: string, after: string): void => {
    letters[start] = before + letters[start]
    letters[end - 1] += after
  }
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end).replace(/\s+/g, ' ')
  const site = (node: AnyNode, text: string, name = '', need: Need = 'any'): number =>
    sites.push({ line: node.loc!.end.line, text, name, need, given: given.has(name) }) - 1
  const watch = (node: AnyNode, method: string, at: number): void =>
    wrap(node, ` ${WATCHER}.${method}(`, `,${at})`)
  /** The sites of the fields that a pattern takes and has no default for. */
  const takenBy = ({ properties }: ObjectPattern, owner: string): number[] =>
    properties.flatMap((part) =>
      part.type === 'Property' && !part.computed && part.value.type !== 'AssignmentPattern'
        ? site(part, owner, nameOf(part))
        : [],
    )
  const loop = ({ body }: { body: AnyNode }): void => wrap(body, `{${WATCHER}.loop();`, '}')
  const change = (node: AnyNode, target: AnyNode): void =>
    watch(node, 'changed', site(target, textOf(target)))

  /** Moves the patterns among a function's parameters into its body, where what they take apart has a name. */
  const unpack = ({ params, body }: Callable): void => {
    if (params.some((param) => param.type === 'AssignmentPattern')) return
    const steps = params.flatMap((param, i) => {
      if (param.type !== 'ObjectPattern') return []
      const pattern = letters.slice(param.start, param.end).join('')
      letters.fill('', param.start, param.end)[param.start] = `${WATCHER}${i}`
      const checked = takenBy(param, 'The object that this function gets').reduce(
        (value, at) => `${WATCHER}.field(${value},${at})`,
        `${WATCHER}${i}`,
      )
      return `var ${pattern}=${checked};`
    })
    if (!steps.length) return
    if (body.type === 'BlockStatement') letters[body.start] += steps.join('')
    else wrap(body, `{${steps.join('')}return `, '}')
  }

  ancestor(tree, {
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    Function: unpack,
    MetaProperty({ meta, start, end }): void {
      if (meta.name === 'import') letters.fill('', start, end)[start] = META
    },
    AssignmentExpression: (node) => change(node, node.left),
    UpdateExpression: (node) => change(node, node.argument),
    MemberExpression(node, _, path): void {
      if (node.computed || !canWrap(path)) return
      watch(node.object, 'field', site(node, textOf(node.object), nameOf(node), needOf(node, path.at(-2)!)))
    },
    VariableDeclarator({ id, init }): void {
      if (init && id.type === 'ObjectPattern')
        for (const at of takenBy(id, textOf(init))) watch(init, 'field', at)
    },
    CallExpression({ callee, arguments: [first] }: CallExpression): void {
      if (
        callee.type === 'MemberExpression' &&
        nameOf(callee) === 'text' &&
        first &&
        first.type !== 'SpreadElement'
      )
        watch(first, 'written', site(first, textOf(first)))
    },
  })
  return { code: letters.join(''), sites }
}
