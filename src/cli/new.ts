import { execSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs'
// On Windows, `cpSync` and `rmSync` of Node 22 and 24 crash or do nothing in a path with non-ASCII letters.
import { cp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { type Command, Option } from 'commander'
import { finish, type Outcome } from './outcome.ts'
import { ENGINE, manifest } from './package.ts'
import { serverLibraries } from './peers.ts'
import { STARTERS, TEMPLATES } from './templates.ts'

/** Packs this copy of the engine into a project, which then installs the same one wherever it is cloned. */
async function packEngine(scratch: string, project: string): Promise<void> {
  if (!existsSync(join(ENGINE, 'dist')))
    throw new Error(`The engine is not built yet. Run npm run build:package in ${ENGINE}.`)
  const engine = join(scratch, 'engine')
  // Its scripts would build it again, with tools that an installed copy does not have.
  const { scripts: _, ...rest } = manifest()
  for (const part of ['dist', 'templates', 'games', 'LICENSE'])
    await cp(join(ENGINE, part), join(engine, part), { recursive: true })
  writeFileSync(join(engine, 'package.json'), JSON.stringify(rest, null, 2))
  execSync('npm pack --dry-run=false --pack-destination .', { cwd: engine, stdio: 'pipe' })
  await cp(join(engine, `tickwright-${rest.version}.tgz`), join(project, 'vendor/tickwright.tgz'))
}

interface Choices {
  template: string
  server?: boolean
}

function edit(project: string, file: string, change: (text: string) => string): void {
  writeFileSync(join(project, file), change(readFileSync(join(project, file), 'utf8')))
}

/** Gives the shell its settings: the server's address, and the game's `notes` if it has any. */
function passSettings(project: string, server?: boolean): void {
  const notes = /^export (const|\{) notes\b/m.test(readFileSync(join(project, 'src/game/index.ts'), 'utf8'))
  if (notes) edit(project, 'src/main.ts', (text) => text.replace('import game', '$&, { notes }'))
  const settings = server
    ? `{ ${notes ? '...notes, ' : ''}server: import.meta.env.VITE_SERVER }`
    : notes && 'notes'
  if (settings) edit(project, 'src/main.ts', (text) => text.replace("('game')!", `$&, ${settings}`))
}

function addServer(project: string): void {
  edit(project, 'package.json', (text) => {
    const settings = JSON.parse(text)
    settings.scripts.serve = 'tickwright serve src/game/index.ts --data data'
    Object.assign(settings.dependencies, serverLibraries())
    return `${JSON.stringify(settings, null, 2)}\n`
  })
  edit(project, 'vite.config.ts', (text) =>
    text.replace('tickwright()', "tickwright({ server: { games: ['src/game/index.ts'] } })"),
  )
  edit(project, 'gitignore', (text) => `${text}/data/\n`)
  edit(project, 'README.md', (text) => `${text}\n${readFileSync(join(ENGINE, 'templates/server/README.md'))}`)
}

async function assemble(project: string, name: string, choices: Choices): Promise<void> {
  const { folder, online } = TEMPLATES[choices.template]
  const server = choices.server || online
  await cp(join(ENGINE, 'templates/project'), project, { recursive: true })
  await cp(join(ENGINE, folder), join(project, 'src/game'), { recursive: true })
  passSettings(project, server)
  if (server) addServer(project)
  // npm leaves a .gitignore out of a package.
  renameSync(join(project, 'gitignore'), join(project, '.gitignore'))
  for (const file of ['package.json', 'index.html', 'README.md'])
    edit(project, file, (text) => text.replaceAll('my-game', name))
  if (choices.template in STARTERS)
    edit(project, 'src/game/index.ts', (text) => text.replace(/\bid: '.*'/, `id: '${name}'`))
}

/** The command that goes into a folder: in cmd.exe and PowerShell on Windows, in a POSIX shell elsewhere. */
export function commandToEnter(folder: string, platform = process.platform): string {
  const path = folder.startsWith('-') ? `./${folder}` : folder
  const plain = /^[\w./-]+$/.test(path)
  if (platform !== 'win32') return `cd ${plain ? path : `'${path.replaceAll("'", "'\\''")}'`}`
  // The `cd` of cmd.exe does not change the drive.
  return `${/^([a-z]:|[\\/]{2})/i.test(path) ? 'pushd' : 'cd'} ${plain ? path : `"${path}"`}`
}

async function create(folder: string, choices: Choices): Promise<Outcome> {
  const found = statSync(folder, { throwIfNoEntry: false })
  if (found && (!found.isDirectory() || readdirSync(folder).some((entry) => entry !== '.git')))
    throw new Error(
      `${folder} ${found.isDirectory() ? 'is not empty' : 'is a file'}. Choose a new or empty folder.`,
    )
  const words = basename(resolve(folder))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
  const name = words?.join('-') ?? 'my-game'
  // Made aside and copied when whole, so a failure leaves nothing half done.
  const scratch = mkdtempSync(join(tmpdir(), 'tickwright-'))
  try {
    const project = join(scratch, 'project')
    await assemble(project, name, choices)
    await packEngine(scratch, project)
    mkdirSync(folder, { recursive: true })
    for (const entry of readdirSync(project))
      await cp(join(project, entry), join(folder, entry), {
        recursive: true,
        force: false,
        errorOnExist: true,
      })
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
  return {
    data: { folder: resolve(folder), name, template: choices.template },
    text: `Made ${name}. Its game is in src/game. Next:\n\n  ${commandToEnter(folder)}\n  npm install\n  npm run dev`,
  }
}

/** Adds `tickwright new`. */
export function addNew(program: Command): Command {
  const lines = Object.entries(TEMPLATES).map(([name, { about }]) => `  ${name.padEnd(12)}${about}`)
  return program
    .command('new')
    .description('make a Vite project with a game and its tests')
    .argument('<folder>', 'a new or empty folder')
    .addOption(
      new Option('-t, --template <name>', 'the game to start from')
        .choices(Object.keys(TEMPLATES))
        .default('blank'),
    )
    .addOption(
      // The blank game has no score to put on a board.
      new Option('--server', 'add leaderboards and their server; the default game is then dot').implies({
        template: 'dot',
      }),
    )
    .addHelpText('after', ['\nTemplates:', ...lines].join('\n'))
    .action(async (folder, flags) => finish(flags, await create(folder, flags)))
}
