export { font, image, json } from './assets/files.ts'
export { loadAssets } from './assets/load.ts'
export { crop, sprite, spriteFrom } from './assets/sprite.ts'
export { defineGame } from './definition/game.ts'
export { defineModes, type StateOf } from './definition/modes.ts'
export { type Bot, type BotContext, seat } from './run/bot.ts'
export { createRun, type RunSettings } from './run/run.ts'
export type { Asset, Host } from './types/assets.ts'
export type {
  Context,
  Controls,
  DrawContext,
  Effect,
  Game,
  Graphics,
  InitContext,
  Rules,
  Run,
  Sprite,
  Stage,
  StageEvents,
  Tables,
} from './types/game.ts'
export type { Frame, Input, Pointer, PointerStep, Seat, Stroke, Touch } from './types/input.ts'
export type { Options } from './types/options.ts'
export type { Changes, Progress } from './types/progress.ts'
export type { Detail, Emitted, Snapshot } from './types/run.ts'
export type {
  Blend,
  Color,
  Filter,
  Flash,
  Gradient,
  LayerStyle,
  Placed,
  ScatterStyle,
  Shadow,
  SpriteStyle,
} from './types/styles.ts'
export type * from './types/text.ts'
