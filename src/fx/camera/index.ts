export {
  type Camera,
  type CameraSettings,
  createCamera,
  type FollowSettings,
  follow,
  pushCamera,
  toScreen,
  toWorld,
  zoomTo,
} from './camera.ts'
export { cameraAt, type SplitSettings, splitScreen } from './split.ts'
