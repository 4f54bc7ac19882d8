import { type Graphics, rect } from 'tickwright'
import { GOLD, MIST, PAPER } from '../art/pixels.ts'
import { scoreOf } from '../night/rules.ts'
import type { Night } from '../night/state.ts'
import { clock, type Progress } from '../setup.ts'
import { write } from './words.ts'

export function drawResult(g: Graphics, night: Night, { name, longest, nights }: Progress): void {
  const won = night.outcome === 'won'
  const record = nights && !won && night.ticks > longest ? ', a record!' : ''
  const lines = [
    [`${name} lasted`, `${clock(night.ticks)}${record}`],
    ['Level', night.level],
    ['Foes put to rest', night.kills],
    ['Score', scoreOf(night)],
    ['Coins banked', `+${night.coins}`],
  ]
  write(g, won ? 'Dawn breaks!' : 'The lamp goes out', g.width / 2, 32, {
    size: 30,
    align: 'center',
    color: won ? GOLD : '#ff9d9d',
  })
  g.fill(rect(55, 76, 250, 98), 'rgb(29 24 54 / 0.92)')
  for (const [i, [label, value]] of lines.entries()) {
    write(g, label, 67, 86 + i * 17, { color: MIST })
    write(g, value, 293, 86 + i * 17, { align: 'right', color: i === lines.length - 1 ? GOLD : PAPER })
  }
}
