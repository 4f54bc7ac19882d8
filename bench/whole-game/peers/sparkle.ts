// Particles and floating labels. This is quicker than Phaser's emitters, and PixiJS has none.
import { BURSTS } from '../script.ts'
import { luck } from './luck.ts'

const DT = 1 / 60
const DRAG = Math.exp(-4 * DT)
const PAPER = 0xfdf3dc
const LABEL_LIFE = 1.1

/** `left` goes from 1 to 0. */
interface Fading {
  x: number
  y: number
  left: number
  rgb: number
}

export class Sparkle {
  /** The first `count` are alive, and the rest wait to be used again. */
  readonly particles: (Fading & { vx: number; vy: number; rate: number })[] = []
  count = 0
  /** How many there have been. */
  made = 0
  readonly labels: (Fading & { text: string })[] = []

  burst(name: string, x: number, y: number): void {
    const { count, speed, rgb } = BURSTS[name]
    for (let i = 0; i < count; i++) {
      if (this.count === this.particles.length)
        this.particles.push({ x: 0.5, y: 0.5, left: 0.5, rgb, vx: 0.5, vy: 0.5, rate: 0.5 })
      const particle = this.particles[this.count++]
      const heading = luck() * Math.PI * 2
      const pace = speed * (0.25 + 0.75 * luck()) * DT
      particle.x = x
      particle.y = y
      particle.left = 1
      particle.rgb = this.made++ % 3 ? rgb : PAPER
      particle.vx = Math.cos(heading) * pace
      particle.vy = Math.sin(heading) * pace
      particle.rate = DT / (0.3 + 0.3 * luck())
    }
  }

  say(text: string, rgb: number, x: number, y: number): void {
    this.labels.push({ x, y, left: 1, rgb, text })
  }

  step(): void {
    const { particles, labels } = this
    for (let i = this.count - 1; i >= 0; i--) {
      const particle = particles[i]
      particle.x += particle.vx
      particle.y += particle.vy
      particle.vx *= DRAG
      particle.vy *= DRAG
      particle.left -= particle.rate
      if (particle.left > 0) continue
      particles[i] = particles[--this.count]
      particles[this.count] = particle
    }
    for (const label of labels) label.left -= DT / LABEL_LIFE
    while (labels[0]?.left <= 0) labels.shift()
  }
}
