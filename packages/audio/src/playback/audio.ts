import { clamp, type ReadonlyWorld } from '@playhead/core';
import type { SoundSource } from '../samples/samples';
import { type CueSheet, lookUp, readCues } from './cue-sheet';
import { EffectPlayer } from './effect-player';
import { createInterfaceSounds, type InterfaceSound } from './interface-sounds';
import { MusicPlayer } from './music-player';
import { type Output, openOutput } from './output';
import { SampleBank } from './sample-bank';
import type { PlayOptions, SoundDesign, SoundScene } from './sound-design';

/** Where a game's sound lives. */
export interface AudioOptions {
  /** The game's root. Browsers allow sound only after a key press, click or tap, heard here. */
  readonly element: EventTarget;
  /** Hears of a sound file that can't be loaded. By default it is reported as an uncaught error. */
  readonly onError?: (error: Error) => void;
}

/** A game's sound, playing. Without an audio device it all works, silently. */
export interface GameAudio {
  muted: boolean;
  /** From 0 to 1, as on a slider: half way is a quarter of the amplitude. */
  musicVolume: number;
  /** From 0 to 1, likewise. */
  effectsVolume: number;
  /** Silences everything while the player is away, apart from their own choice of `muted`. */
  suspended: boolean;
  /** Plays the cues of the tick that just ran. */
  afterTick(world: ReadonlyWorld): void;
  /** Follows the music, the loops and the volumes. Call it once a frame. */
  update(scene: SoundScene): void;
  /** Plays one of the menus' sounds. */
  playInterface(name: InterfaceSound): void;
  /** Starts or revives sound if the browser now allows it. For gamepads, which send no events. */
  unlock(): void;
  /** Stops everything, and lets go of listeners and memory. */
  destroy(): void;
}

const GESTURES = ['keydown', 'keyup', 'pointerdown', 'pointerup', 'touchend', 'click'];
const LOOP_FADE_SECONDS = 0.1;

function gainOf(volume: number): number {
  return clamp(volume || 0, 0, 1) ** 2;
}

class Player implements GameAudio {
  musicVolume = 1;
  effectsVolume = 1;
  private isMuted = false;
  private isSuspended = false;
  /** Whether music has been audible, without a break, since the last frame. */
  private isHeard = false;
  private isOpening = false;
  private output: Output | undefined;
  /** What the last frame asked for. */
  private track: SoundSource | undefined;
  private readonly bank: SampleBank;
  private readonly cues: CueSheet;
  private readonly effects = new EffectPlayer();
  private readonly music = new MusicPlayer();
  private readonly interfaceSounds = createInterfaceSounds();
  private readonly life = new AbortController();

  constructor(
    private readonly design: SoundDesign,
    { element, onError = (error): void => reportError(error) }: AudioOptions,
  ) {
    this.bank = new SampleBank(onError, () => this.isHeard && this.followMusic());
    this.cues = readCues(design, (source, options) => this.play(source, options));
    for (const source of Object.values(this.interfaceSounds)) this.bank.add(source);
    for (const source of Object.values(design.effects ?? {})) this.bank.add(source);
    for (const source of Object.values(design.tracks ?? {})) this.bank.addTrack(source);
    const listening = { capture: true, passive: true, signal: this.life.signal };
    for (const type of GESTURES) element.addEventListener(type, () => this.unlock(), listening);
  }

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(isMuted: boolean) {
    this.isMuted = isMuted;
    if (isMuted) this.silence();
  }

  get suspended(): boolean {
    return this.isSuspended;
  }

  set suspended(isSuspended: boolean) {
    this.isSuspended = isSuspended;
    if (isSuspended) this.silence();
  }

  afterTick(world: ReadonlyWorld): void {
    for (const listener of this.cues.listeners) listener(world);
  }

  update(scene: SoundScene): void {
    const name = this.design.music?.(scene);
    this.track = name === undefined ? undefined : lookUp('track', this.design.tracks, name);
    this.bank.spare(this.isMuted || gainOf(this.musicVolume) === 0);
    this.followMusic();
    const output = this.audibleOutput();
    if (output) this.followLoops(output, scene);
  }

  playInterface(name: InterfaceSound): void {
    this.unlock();
    this.play(lookUp('interface sound', this.interfaceSounds, name), { pitch: 1 });
  }

  unlock(): void {
    // Escape, Shift and a finger's first contact don't count, and trying then logs a warning.
    if (this.life.signal.aborted || navigator.userActivation?.hasBeenActive === false) return;
    if (this.output && this.output.context.state !== 'running') {
      this.silence();
      this.output.context.resume().catch(playSilently);
    }
    if (this.isOpening) return;
    this.isOpening = true;
    openOutput().then((output) => {
      if (this.life.signal.aborted) output.close();
      else this.begin(output);
    }, playSilently);
  }

  destroy(): void {
    this.life.abort();
    this.bank.close();
    this.music.stop();
    this.output?.close();
    this.output = undefined;
  }

  /** Starts the music without waiting for a frame, which on a slow device is long in coming. */
  private begin(output: Output): void {
    this.output = output;
    this.followMusic();
    if (output.context.state === 'running') return;
    const listening = { once: true, signal: this.life.signal };
    output.context.addEventListener('statechange', () => this.followMusic(), listening);
  }

  /** A stopped context would save up what it is given, and let it all out at once later. */
  private audibleOutput(): Output | undefined {
    const isOn = !this.isMuted && !this.isSuspended && this.output?.context.state === 'running';
    return isOn ? this.output : undefined;
  }

  private play(source: SoundSource, options: PlayOptions): void {
    const output = this.audibleOutput();
    const buffer = this.bank.get(source);
    if (!output || !buffer) return;
    output.setLevel('effects', gainOf(this.effectsVolume));
    this.effects.play(output, buffer, options);
  }

  private followMusic(): void {
    const { track } = this;
    const buffer = track && this.bank.get(track);
    const output = this.audibleOutput();
    if (!output) this.silence();
    if (this.output) this.music.follow(this.output, track, buffer, this.isHeard);
    if (!output) return;
    // Only now, with the right track in place, may the music be heard again.
    this.isHeard = true;
    output.setLevel('music', gainOf(this.musicVolume));
    output.setLevel('effects', gainOf(this.effectsVolume));
  }

  private followLoops(output: Output, { screen, world }: SoundScene): void {
    for (const loop of this.cues.loops) {
      const options = screen === 'playing' ? loop.level(world) : { volume: 0 };
      const buffer = (options.volume ?? 1) > 0 && this.bank.get(loop.source);
      if (!buffer) {
        loop.voice?.stop(LOOP_FADE_SECONDS);
        loop.voice = undefined;
      } else if (loop.voice) {
        loop.voice.adjust(options);
      } else {
        const start = { isLoop: true, fadeSeconds: LOOP_FADE_SECONDS };
        loop.voice = output.play(buffer, { ...options, ...start });
      }
    }
  }

  /** Acts at once, since a hidden tab gets no more frames. */
  private silence(): void {
    this.isHeard = false;
    if (!this.output) return;
    this.output.setLevel('music', 0);
    this.output.setLevel('effects', 0);
    this.effects.stopAll();
    for (const loop of this.cues.loops) {
      loop.voice?.stop(LOOP_FADE_SECONDS);
      loop.voice = undefined;
    }
  }
}

function playSilently(): void {
  // There is no audio device, or no Web Audio. A game goes on without.
}

/** Starts preparing a game's sound in the background. It is heard from the first gesture on. */
export function createAudio(design: SoundDesign | undefined, options: AudioOptions): GameAudio {
  return new Player(design ?? {}, options);
}
