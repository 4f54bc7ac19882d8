import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { InlineConfig } from 'vite'
import { ROOT } from './serve.ts'

/** A small game: a box that runs right, and jumps on Space. */
const FILES = {
  'index.html':
    '<!doctype html><body style="margin:0"><div id="game" style="height:100vh"></div><script type="module" src="/main.ts"></script>',
  'main.ts': `import { mount } from 'tickwright/browser'
import game from './game.ts'
window.player = mount(game, document.querySelector('#game'), { seed: 1, renderer: 'canvas' })`,
  'tuning.ts': 'export const JUMP = 10',
  'game.ts': `import { defineGame, overlaps, rect } from 'tickwright'
import { JUMP } from './tuning.ts'
export default defineGame({
  id: 'hop',
  size: [200, 100],
  controls: { jump: ['Space'] },
  init: () => ({ box: rect(0, 80, 10, 10), vy: 0, flown: 0, name: '<img src=x>' }),
  update(state, { input, tick }) {
    state.box.x = tick % 200
    if (input.pressed('jump')) state.vy = -JUMP
    if (state.vy || state.box.y < 80) {
      state.flown++
      state.box.y = Math.min(state.box.y + state.vy++, 80)
      if (state.box.y === 80) state.vy = 0
    }
    overlaps(state.box, rect(120, 20, 60, 20))
    // rules
  },
  draw({ box }, g) {
    g.fill(box, 'black')
  },
  score: (state) => state.flown,
})`,
}

/** An author's Vite project in a scratch folder, on this checkout's source. */
export function makeProject(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'project-')))
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  const read = (name: string) => readFileSync(join(root, name), 'utf8')
  for (const [name, text] of Object.entries({ ...FILES, ...files })) write(name, text)
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction')
  const alias = [
    { find: /^tickwright$/, replacement: join(ROOT, 'src/index.ts') },
    { find: /^tickwright\/(\w+)$/, replacement: join(ROOT, 'src/$1/index.ts') },
  ]
  const config: InlineConfig = {
    root,
    configFile: false,
    logLevel: 'silent',
    cacheDir: join(root, '.cache'),
    resolve: { alias },
  }
  return {
    root,
    config,
    read,
    write,
    edit: (name: string, from: string, to: string) => write(name, read(name).replace(from, to)),
    remove: () => rmSync(root, { recursive: true, force: true }),
  }
}
