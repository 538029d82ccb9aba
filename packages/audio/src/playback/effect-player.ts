import type { Output, Voice } from './output';
import type { PlayOptions } from './sound-design';

const MAX_VOICES = 16;
const MAX_OF_ONE_EFFECT = 4;
/** Copies of an effect that start this close together are only louder, so two are enough. */
const TOGETHER_SECONDS = 0.03;
/** A distant sound doesn't cut off one that is played at more than this many times its volume. */
const MUCH_LOUDER = 4;
const PITCH_VARIATION = 0.04;
const STEAL_FADE_SECONDS = 0.03;

interface Playing {
  readonly buffer: AudioBuffer;
  readonly started: number;
  readonly volume: number;
  readonly voice: Voice;
}

/** Plays effects within the voice cap: the oldest makes way for the newest, unless that is faint. */
export class EffectPlayer {
  private playing: Playing[] = [];
  private time: number | undefined;

  play(output: Output, buffer: AudioBuffer, options: PlayOptions): void {
    const { volume = 1 } = options;
    if (volume <= 0) return;
    const started = this.timeOf(output);
    this.playing = this.playing.filter(({ voice }) => !voice.isOver);
    const alike = this.playing.filter((each) => each.buffer === buffer);
    const together = alike.filter((each) => started - each.started < TOGETHER_SECONDS);
    if (together.length >= 2) {
      const [faintest] = together.sort((one, other) => one.volume - other.volume);
      if (volume <= faintest.volume) return;
      this.steal(faintest, started);
    } else if (alike.length >= MAX_OF_ONE_EFFECT || this.playing.length >= MAX_VOICES) {
      const rivals = alike.length >= MAX_OF_ONE_EFFECT ? alike : this.playing;
      const oldest = rivals.find((each) => each.volume <= MUCH_LOUDER * volume);
      if (!oldest) return;
      this.steal(oldest, started);
    }
    const pitch = options.pitch ?? 1 + PITCH_VARIATION * (2 * Math.random() - 1);
    const voice = output.play(buffer, { ...options, pitch });
    this.playing.push({ buffer, started, volume, voice });
  }

  stopAll(): void {
    for (const { voice } of this.playing.splice(0)) voice.stop(STEAL_FADE_SECONDS);
  }

  /** The clock runs on during a slow frame, but that frame's effects still belong together. */
  private timeOf({ context }: Output): number {
    if (this.time === undefined) {
      this.time = context.currentTime;
      queueMicrotask(() => {
        this.time = undefined;
      });
    }
    return this.time;
  }

  private steal(oldest: Playing, now: number): void {
    oldest.voice.stop(now - oldest.started < TOGETHER_SECONDS ? 0 : STEAL_FADE_SECONDS);
    this.playing.splice(this.playing.indexOf(oldest), 1);
  }
}
