import { workOffline } from '../offline.ts'

// A new build never reloads a page under its reader.
workOffline(document.body.dataset.root!, () => false)

const contents = document.querySelector('#contents')!
const current = contents.querySelector<HTMLElement>('[aria-current]')
if (current && current.offsetTop > innerHeight * 0.8) contents.scrollTop = current.offsetTop - innerHeight / 2
