/**
 * Shows a game in a page: the clock, the devices and the canvas.
 * @module tickwright/browser
 */
export type { Device } from '../core/types/input.ts'
export { mount } from './mount.ts'
export type { MountSettings, Player, RoundSettings } from './player.ts'
export type { PageWords } from './screen.ts'
export type { Lobby, LocalSeat } from './seat.ts'
