import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react'
import type { Game } from 'tickwright'
import { mount, type Player } from 'tickwright/browser'

interface Props {
  game: Game
  onScore(score: number): void
}

export function GameView({ game, onScore }: Props): ReactElement {
  const host = useRef<HTMLDivElement>(null)
  const shown = useRef<Player>(null)
  // Not a dependency of the effect, so a new callback does not restart the game.
  const report = useEffectEvent(onScore)

  useEffect(() => {
    const player = mount(game, host.current)
    shown.current = player
    player.on('tick', (run) => report(run.score))
    return () => player.destroy()
  }, [game])

  function empty(): void {
    shown.current?.send('empty')
    // Or Space would press the button again.
    shown.current?.root.focus()
  }

  return (
    <>
      <div ref={host} />
      <button type="button" onClick={empty}>
        Let the air out
      </button>
    </>
  )
}
