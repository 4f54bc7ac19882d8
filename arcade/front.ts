import { navigateByPad } from 'tickwright/shell'
import { showBests } from './bests.ts'
import { CATALOG } from './catalog.ts'
import { routeDrops } from './drops.ts'
import { fetchPreview } from './games.ts'
import { workOffline } from './offline.ts'
import { preview } from './preview.ts'

const calm = matchMedia('(prefers-reduced-motion: reduce)')
const toggle = document.querySelector('#motion')!
const previews: ((moving: boolean) => void)[] = []
let moving = true

function setMoving(value: boolean): void {
  moving = value
  toggle.textContent = `${moving ? 'Pause' : 'Play'} the previews`
  for (const move of previews) move(moving)
}

async function showPreview(id: string): Promise<void> {
  const mode = CATALOG[id].shown
  const { default: game, bots } = await fetchPreview(id)
  const move = await preview(
    game,
    mode,
    Object.values(bots[mode])[0],
    document.querySelector(`[data-game=${id}]`)!,
  )
  previews.push(move)
  move(moving)
}

setMoving(!calm.matches)
calm.addEventListener('change', () => setMoving(!calm.matches))
toggle.addEventListener('click', () => setMoving(!moving))
navigateByPad(document.querySelector<HTMLElement>('.cards a')!)
routeDrops(document.querySelector('#refusal')!)
showBests()
// Another tab stores a best, or this page comes back from the back/forward cache.
for (const event of ['storage', 'pageshow']) addEventListener(event, showBests)
// The copy for offline play holds the whole site, so it lets the previews arrive first.
workOffline('./', () => true, Promise.all(Object.keys(CATALOG).map(showPreview)))
