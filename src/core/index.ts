export { type Asset, font, type Host, image, json, loadAssets } from './assets.ts'
export { type Bot, type BotContext, seat } from './bot.ts'
export {
  type Context,
  type Controls,
  type DrawContext,
  defineGame,
  type Game,
  type InitContext,
  type Rules,
  type Tables,
} from './game.ts'
export type { Graphics, Placed, Shadow, SpriteStyle, TextStyle } from './graphics.ts'
export type { Frame, Input } from './input.ts'
export { defineModes, type StateOf } from './modes.ts'
export type { Options } from './options.ts'
export type { Pointer, PointerStep, Stroke, Touch } from './pointer.ts'
export { createRun, type Emitted, type Run, type RunSettings, type Snapshot } from './run.ts'
export { crop, type Sprite, sprite, spriteFrom } from './sprite.ts'
export type { Detail, Effect, Stage, StageEvents } from './stage.ts'
