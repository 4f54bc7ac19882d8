/**
 * Sound on Web Audio: files, synthesised effects and music, all as effects that the rules emit.
 * @module tickwright/audio
 */
export { type Mixer, mixer } from './mixer.ts'
export { music, type Sound, type SoundSettings, sound, stopMusic } from './sound.ts'
export { type SynthSettings, synth } from './synth.ts'
