import { type ReactElement, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import game from './game.ts'
import { GameView } from './game-view.tsx'

function App(): ReactElement {
  const [shown, setShown] = useState(true)
  const [score, setScore] = useState(0)
  return (
    <main>
      <h1>Balloon</h1>
      <p>
        Press Space or tap to pump. Pumps: <output>{score}</output>
      </p>
      {shown && <GameView game={game} onScore={(now) => setScore(now)} />}
      <button type="button" onClick={() => setShown(!shown)}>
        {shown ? 'Hide' : 'Show'} the game
      </button>
    </main>
  )
}

createRoot(document.querySelector('#app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
