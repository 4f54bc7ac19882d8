// @module-tag long
import { test } from 'vitest'
import { playHorde, WAYS } from '../test/support/horde.ts'
import { useArcade } from '../test/support/visits.ts'

const { arcade, visit } = useArcade()

test.each(Object.keys(WAYS))(
  'Horde is played by %s alone, through a closed tab and the shop to a second night',
  async (way) => {
    const { hands, screen } = WAYS[way]
    await playHorde((await visit(screen)).context(), arcade().url, hands)
  },
  240_000,
)
