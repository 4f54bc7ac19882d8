const query = new URLSearchParams(location.search)

/** The value of `?name=` in the page's address if it is one of `choices`: a mistyped address still plays. */
export function asked<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  return choices.find((choice) => choice === query.get(name))
}

/** What `?renderer=` asks for. */
export const renderer: 'webgl2' | 'canvas' | undefined = asked('renderer', ['webgl2', 'canvas'])

/** What `?seed=` asks for. */
export const seed: number | undefined = /^-?\d{1,15}$/.test(query.get('seed') ?? '')
  ? Number(query.get('seed'))
  : undefined
