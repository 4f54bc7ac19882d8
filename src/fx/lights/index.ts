export { drawLights, type Lighting } from './draw.ts'
export type { Light, LightSettings } from './light.ts'
