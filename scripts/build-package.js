// Builds dist from nothing, so that a file removed from src cannot stay in the package. npm runs it on install.
import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { inlineTools } from './inline-tools.js'
import { minifyShaders } from './minify-shaders.js'
import { pruneTypes } from './prune-types.js'
import { singleFile } from './single-file.js'

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc')
rmSync('dist', { recursive: true, force: true })
// Types are checked by `npm run typecheck`; a slip in one should not stop `npm install`.
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--noCheck'], { stdio: 'inherit' })
const shaders = 'dist/render/webgl/shaders.js'
writeFileSync(shaders, minifyShaders(readFileSync(shaders, 'utf8')))
pruneTypes()
await inlineTools()
chmodSync('dist/cli/main.js', 0o755)
writeFileSync('dist/tickwright.js', await singleFile('esm'))
writeFileSync('dist/tickwright.global.js', await singleFile('iife'))
