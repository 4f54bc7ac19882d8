import { shown } from './hot.ts'

/**
 * Shows an error that stops the page before it has a game, and reloads at the next save. Otherwise the page
 * would stay blank: modules that never ran take no updates.
 */
export function watchStart(): void {
  const report = ({ message, error }: ErrorEvent): void => {
    if (shown.size) return
    import.meta.hot!.on('vite:beforeUpdate', () => shown.size || location.reload())
    const Overlay = customElements.get('vite-error-overlay')!
    document.body.append(new Overlay({ message, stack: error?.stack ?? '' }))
  }
  addEventListener('error', report, { once: true })
  addEventListener('load', () => removeEventListener('error', report))
}
