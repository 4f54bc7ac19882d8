/** Copies text that may not be there yet. Safari allows that only if it is asked for in the click itself. */
export async function toClipboard(text: Promise<string>): Promise<boolean> {
  const type = 'text/plain'
  try {
    await navigator.clipboard.write([
      new ClipboardItem({ [type]: text.then((value) => new Blob([value], { type })) }),
    ])
    return true
  } catch {
    return false
  }
}

/** Copies a field's text the old way, which frames and `http:` pages are still allowed. It stays selected. */
export function copyField(field: HTMLInputElement): boolean {
  field.focus()
  field.select()
  return document.execCommand('copy')
}
