export { drawScene, drawTransition } from './draw.ts'
export { goTo, popScene, pushScene, runScene, type Scenes, scenes } from './scene.ts'
export {
  startTransition,
  stepTransition,
  type Transition,
  type TransitionSettings,
  transition,
} from './transition.ts'
