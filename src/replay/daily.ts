// Days, weeks and the daily challenge, on which a page and a server must agree.

/** The milliseconds in a day. */
export const DAY = 86_400_000

/** The UTC date of a time, such as `2030-01-31`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

/** The UTC week of a time, named by the date of its Monday. */
export function weekOf(time: number): string {
  const daysIn = (new Date(time).getUTCDay() + 6) % 7
  return dateOf(time - daysIn * DAY)
}

/** The seed of a day's challenge: its date as a number, 20300131 for the last of January 2030. */
export function dailySeed(day: string): number {
  return Number(day.replaceAll('-', ''))
}
