/**
 * Shows a game in a page: the clock, the devices and the canvas.
 * @module tickwright/browser
 */
export { mount } from './mount.ts'
export type { Device, MountSettings, Player, RoundSettings } from './player.ts'
