import * as v from 'valibot'
import { newSecret, readCode } from './code.ts'
import { SECRET } from './protocol.ts'
import type { Shelf } from './shelf.ts'

/** The form of a stored secret. */
export function secretForm(): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(SECRET))
}

/** Who is playing. The secret is read anew for each use, so two tabs that made one each agree on the last. */
export class Identity {
  readonly #shelf: Shelf
  #given: string | undefined

  constructor(shelf: Shelf, given?: string) {
    // The usual message would show the value.
    if (given !== undefined && !v.is(secretForm(), readCode(`${given}`) ?? given))
      throw new Error(
        'connect: expected a secret that is a code(), or 22 to 128 letters, digits, "-" and "_"',
      )
    this.#shelf = shelf
    this.#given = given && (readCode(given) ?? given)
  }

  /** The secret, if there is one yet. A visitor who only reads has none. */
  get known(): string | undefined {
    return this.#given ?? this.#shelf.read('secret', secretForm())
  }

  /** The secret, which is made if there is none. */
  secret(): string {
    return this.known ?? this.become(newSecret())
  }

  become(secret: string): string {
    if (this.#given) this.#given = secret
    else this.#shelf.write('secret', secret)
    return secret
  }

  /** Drops the stored secret. One that was given to `connect` stays, as a player with nothing to their name. */
  forget(): void {
    if (!this.#given) this.#shelf.remove('secret')
  }
}
