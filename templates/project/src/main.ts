import { shell } from 'tickwright/shell'
import game from './game/index.ts'

// The shell adds the start prompt, pause, the end screen, bests and replays. For the bare game, use `mount`
// from 'tickwright/browser' instead.
shell(game, document.getElementById('game')!)
