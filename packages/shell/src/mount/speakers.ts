import type { GameAudio, InterfaceSound, SoundScene } from '@playhead/audio';
import type { ReadonlyWorld } from '@playhead/core';

/** Stands for the game's audio, which may still be loading behind the title. Till then it is silent. */
export class Speakers {
  /** Resolves once the audio has taken over. */
  readonly loaded: Promise<void>;
  private audio: GameAudio | undefined;
  private readonly settings = { muted: false, musicVolume: 1, effectsVolume: 1, suspended: false };
  private isUnlockOwed = false;

  constructor(loading: Promise<GameAudio>) {
    this.loaded = loading.then((audio) => {
      this.audio = Object.assign(audio, this.settings);
      if (this.isUnlockOwed) audio.unlock();
    });
  }

  set(changes: Partial<Speakers['settings']>): void {
    Object.assign(this.settings, changes);
    if (this.audio) Object.assign(this.audio, changes);
  }

  afterTick(world: ReadonlyWorld): void {
    this.audio?.afterTick(world);
  }

  update(scene: SoundScene): void {
    this.audio?.update(scene);
  }

  playInterface(name: InterfaceSound): void {
    this.isUnlockOwed = true;
    this.audio?.playInterface(name);
  }

  unlock(): void {
    this.isUnlockOwed = true;
    this.audio?.unlock();
  }
}
