// Run it with: npx tsx examples/score-server/main.ts
import { randomInt } from 'node:crypto'
import { createServer } from 'node:http'
import { scores } from './handler.ts'

const port = Number(process.env.PORT ?? 8080)
const handler = scores(randomInt(0x7fffffff), (score) => console.log(`Accepted a score of ${score}.`))
createServer(handler).listen(port, '127.0.0.1', () => console.log(`http://127.0.0.1:${port}/`))
