export { findSoundFaults, type SoundFaultOptions } from './checks/faults';
export { listenFor } from './checks/listen';
export { soundFile } from './files/sound-file';
export type { Section } from './music/arrangement';
export { chipKit, drumKit, type KitOptions } from './music/drum-kits';
export type { DrumKit, Instrument } from './music/instrument';
export { presets } from './music/presets';
export { type SongDefinition, song } from './music/song';
export { type AudioOptions, createAudio, type GameAudio } from './playback/audio';
export type { InterfaceSound } from './playback/interface-sounds';
export { panAt } from './playback/pan';
export { type SoundAtOptions, type SoundListener, soundAt } from './playback/sound-at';
export {
  type Cues,
  defineSound,
  type PlayOptions,
  type SoundDesign,
  type SoundScene,
} from './playback/sound-design';
export { measureSound, type SoundMeasures } from './samples/measure';
export { renderSound, type Samples, type SoundSource } from './samples/samples';
export { type SynthOptions, type SynthVoice, synth } from './synthesis/synth';
