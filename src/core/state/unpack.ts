import type { Packed, Shell } from './pack.ts'
import { type Buffers, shallowCopy } from './shallow.ts'

/** A new copy of what was packed. */
export function unpack({ forms, numbers, others, locks }: Packed): unknown {
  const buffers: Buffers = new Map()
  const made: Shell['copy'][] = forms.map((form) =>
    Array.isArray(form) ? {} : shallowCopy(form.copy, buffers),
  )
  const collections: number[] = []
  let cell = 0
  let other = 0
  for (let place = 0; place < forms.length; place++) {
    const form = forms[place]
    const object = made[place]
    if (Array.isArray(form))
      for (let i = 0; i < form.length; i++) {
        const number = numbers[cell++]
        if (!Number.isNaN(number)) object[form[i]] = number
        else {
          const field = others[other++]
          object[form[i]] = typeof field === 'number' && field >= 0 ? made[field] : field
        }
      }
    else if (object instanceof Map || object instanceof Set) collections.push(place)
    else link(object, form, made)
  }
  for (const place of collections) fill(made[place], made[(forms[place] as Shell).links[0] as number])
  for (const [place, lock] of locks) lock(made[place])
  return made[0][0]
}

function link(object: Shell['copy'], { links }: Shell, made: unknown[]): void {
  for (let i = 0; i < links.length; i += 2) object[links[i]] = made[links[i + 1] as number]
}

function fill(collection: Map<unknown, unknown> | Set<unknown>, contents: unknown[]): void {
  if (collection instanceof Set) for (const item of contents) collection.add(item)
  else for (let i = 0; i < contents.length; i += 2) collection.set(contents[i], contents[i + 1])
}
