import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react'
import type { Game } from 'tickwright'
import { mount } from 'tickwright/browser'

interface Props {
  game: Game
  onScore(score: number): void
}

export function GameView({ game, onScore }: Props): ReactElement {
  const host = useRef<HTMLDivElement>(null)
  // Not a dependency of the effect, so a new callback does not restart the game.
  const report = useEffectEvent(onScore)

  useEffect(() => {
    const player = mount(game, host.current)
    player.on('tick', (run) => report(run.score))
    return () => player.destroy()
  }, [game])

  return <div ref={host} />
}
