/**
 * Cameras, lights, filters, gradients, paths, particles, tweens, timers, scenes, sprite sheets and rich text.
 * @module tickwright/fx
 */

export * from './camera/index.ts'
export { type Easing, ease } from './ease.ts'
export * from './filters/index.ts'
export * from './gradients/index.ts'
export * from './lights/index.ts'
export { drawParticles } from './overlay.ts'
export { type ParticleSettings, particles, type Range } from './particles.ts'
export * from './paths/index.ts'
export { type RumbleSettings, rumble } from './rumble.ts'
export * from './scenes/index.ts'
export { applyShake, shake } from './shake.ts'
export * from './sprites/index.ts'
export * from './text/index.ts'
export { countDown, progress, type Timer, timer } from './timer.ts'
export { stepTween, stepTweens, type Tween, type TweenSettings, tween } from './tween.ts'
