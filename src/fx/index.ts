/**
 * Cameras, particles, tweens, timers, scenes, sprite sheets and wrapped text.
 * @module tickwright/fx
 */
export { type Animation, type AnimationSettings, animation, type GridSettings, grid } from './animation.ts'
export { atlas } from './atlas.ts'
export {
  type Camera,
  createCamera,
  type FollowSettings,
  follow,
  pushCamera,
  toScreen,
  toWorld,
  zoomTo,
} from './camera.ts'
export { type Easing, ease } from './ease.ts'
export { type LabelSettings, label } from './label.ts'
export { drawParticles } from './overlay.ts'
export { type ParticleSettings, particles, type Range } from './particles.ts'
export { goTo, popScene, pushScene, runScene, type Scenes, scenes } from './scene.ts'
export { applyShake, shake } from './shake.ts'
export { gridSheet, type Sheet } from './sheet.ts'
export { countDown, progress, type Timer, timer } from './timer.ts'
export { stepTween, stepTweens, type Tween, type TweenSettings, tween } from './tween.ts'
export { wrapText } from './wrap.ts'
