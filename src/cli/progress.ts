const BAR = 30

/** A bar on standard error: redrawn in a terminal, and a line for each tenth in a log. */
export function progressBar(): (done: number, total: number) => void {
  const live = process.stderr.isTTY
  let shown = 0
  return (done, total) => {
    const step = Math.floor((done / total) * (live ? 1000 : 10))
    if (step === shown) return
    shown = step
    const bar = '█'.repeat(Math.floor((done / total) * BAR)).padEnd(BAR, '░')
    process.stderr.write(
      `${live ? '\r' : ''}${bar} ${done}/${total} rounds${live && done < total ? '' : '\n'}`,
    )
  }
}
