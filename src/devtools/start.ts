import { shown, watchSaves } from './hot.ts'
import { enterSide } from './pair/side.ts'
import { trace } from './source.ts'

/**
 * Shows an error that stops the page before it has a game, and reloads at the next save. Otherwise the page
 * would stay blank: modules that never ran take no updates.
 */
export function watchStart(): void {
  enterSide()
  watchSaves()
  // The author's line may lie under more than the usual ten frames of the engine's.
  Error.stackTraceLimit = 50
  const report = async ({ message, error, filename, lineno, colno }: ErrorEvent): Promise<void> => {
    if (shown.size) return
    import.meta.hot!.on('vite:beforeUpdate', () => shown.size || location.reload())
    const found = await trace(error ?? message, `${filename}:${lineno}:${colno}`)
    // The overlay makes links of whole paths.
    const [loc, ...callers] = found.places.map((place) => ({ ...place, file: place.path }))
    const stack = callers.map(({ file, line, column }) => `${file}:${line}:${column}`).join('\n')
    const Overlay = customElements.get('vite-error-overlay')!
    document.body.append(new Overlay({ message: found.message, loc, stack }))
  }
  addEventListener('error', report, { once: true })
  addEventListener('load', () => removeEventListener('error', report))
}
