import { quote } from '../replay/error.ts'
import { openReplay } from '../replay/file.ts'
import type { Replay } from '../replay/replay.ts'
import type { Session } from './session.ts'
import { Refusal } from './words.ts'

/** The longest fragment to send to another page, in characters. Firefox's addresses end at twice this. */
const LONGEST = 500_000

/**
 * Opens a replay of this shell's game. One of another game is refused with a link to that game's page, if the
 * site has it; `fragmentFor` gives the end of that link, which takes the replay along.
 */
export async function openOwn(
  { player, settings: { games = {} }, words }: Session,
  bytes: Uint8Array,
  fragmentFor: (id: string) => string,
): Promise<Replay> {
  const replay = await openReplay(bytes)
  const id = replay.game
  if (id === player.game.id) return replay
  if (!Object.hasOwn(games, id))
    throw new Refusal(({ otherGame, openThere }) => `${otherGame(quote(id))} ${openThere}`)
  const { title, href } = games[id]
  const fragment = fragmentFor(id)
  throw new Refusal(({ otherGame }) => otherGame(title), {
    label: words.openIn(title),
    href: fragment.length > LONGEST ? href : href.split('#')[0] + fragment,
  })
}
