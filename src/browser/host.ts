import type { Host } from '../core/assets.ts'

/** Decodes pictures and fonts the way that a page does. */
export const pageHost: Host = {
  async image(bytes, url) {
    const image = new Image()
    // Only SVG is not recognised by its content.
    image.src = URL.createObjectURL(
      new Blob([bytes], { type: /\bsvg\b/.test(url) && bytes[0] !== 137 ? 'image/svg+xml' : '' }),
    )
    await image.decode().finally(() => URL.revokeObjectURL(image.src))
    return image
  },
  font: async (bytes, family) => document.fonts.add(await new FontFace(family, bytes).load()),
}
