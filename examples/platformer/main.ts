import { shell } from 'tickwright/shell'
import game from './game.ts'

shell(game, document.querySelector('#game'))
