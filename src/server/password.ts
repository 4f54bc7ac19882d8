import { unescape as decode } from 'node:querystring'

/** Some text, such as an error's message, without the password of a database's address. */
export function withoutPassword(text: string, database = ''): string {
  // Not parsed as a URL, as it is a mistyped address that errors quote.
  const written = [/:\/*[^:/]*:(.+)@/, /password=([^&\s]+)/].flatMap((form) => form.exec(database)?.[1] ?? [])
  return written
    .flatMap((password) => [password, decode(password)])
    .reduce((rest, password) => rest.replaceAll(password, '***'), text)
}
