export { type GradientColors, linearGradient, type RadialSettings, radialGradient } from './gradients.ts'
