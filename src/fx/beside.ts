/** Where the file `name` is, as named by the file at `url`. `declaration` is the function that was given `url`. */
export function beside(url: string, name: string, declaration: string): string {
  if (name.startsWith('data:')) return name
  if (/^(data|blob):/.test(url))
    throw new Error(
      `an inlined file cannot lead to ${name}; keep both in public/, or give ${declaration}() an image`,
    )
  // A tool may write the whole path on the artist's disk.
  const path = name.replaceAll('\\', '/').replace(/^([a-z]:)?\/(.*\/)?/i, '')
  const isPath = !/^(https?|file):/.test(url) && typeof location === 'undefined'
  return isPath
    ? url.replace(/[^/\\]*$/, '') + path
    : url.replace(/[?#].*/, '').replace(/[^/]*$/, '') + path.split('/').map(encodeURIComponent).join('/')
}
