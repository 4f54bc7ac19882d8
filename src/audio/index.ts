/**
 * Sound on Web Audio: files and synthesised effects that the rules emit, and music that follows the state.
 * @module tickwright/audio
 */
export { type Mixer, mixer } from './mixer.ts'
export { type Music, type MusicSettings, music, playMusic, stopMusic } from './music.ts'
export { type Sound, type SoundSettings, sound } from './sound.ts'
export { type SynthSettings, synth } from './synth.ts'
