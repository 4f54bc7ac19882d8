// Verifies each list of replays that it is sent, and nothing else.
import { verify } from 'tickwright/replay'
import game from './game.ts'

process.on('message', async (replays: Uint8Array[]) => {
  const scores: number[] = []
  for (const bytes of replays) scores.push((await verify(game, bytes)).score)
  process.send!(scores)
})
process.send!('ready')
