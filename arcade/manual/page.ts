// What every page of the manual runs.
import { workOffline } from '../offline.ts'
import { offerSearch } from './search/dialog.ts'

const root = document.body.dataset.root!
// A new build never reloads a page under its reader.
workOffline(root, () => false)
offerSearch(root)

const contents = document.querySelector<HTMLElement>('#contents')!

function showCurrentPage(): void {
  const top = contents.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0
  if (top > innerHeight * 0.6) contents.scrollTop = top - innerHeight * 0.3
}

showCurrentPage()
contents.addEventListener('toggle', showCurrentPage)
// A link to a part of this page would leave the contents lying over it.
contents.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) contents.togglePopover(false)
})
