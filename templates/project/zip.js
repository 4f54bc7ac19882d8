// Zips the build for itch.io, which wants index.html at the top of the archive.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { zipSync } from 'fflate'

const files = readdirSync('dist', { recursive: true })
  .filter((path) => statSync(join('dist', path)).isFile())
  .map((path) => [path.replaceAll(sep, '/'), readFileSync(join('dist', path))])
writeFileSync('game.zip', zipSync(Object.fromEntries(files), { level: 9 }))
console.log(`game.zip holds ${files.length} files. Upload it to itch.io as an HTML project.`)
