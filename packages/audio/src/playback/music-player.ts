import type { SoundSource } from '../samples/samples';
import type { Output } from './output';

const FADE_IN_SECONDS = 0.5;
const FADE_OUT_SECONDS = 1.2;
const CUT_SECONDS = 0.03;
/** A fade has all but ended after this many of its time constants. */
const TIME_CONSTANTS = 5;
/** Far enough ahead that a start is never late, and so falls on the very sample. */
const LEAD_SECONDS = 0.05;

/** A buffer that goes round. @pixi/sound can't start one part of the way in and still loop it whole. */
class Tape {
  private readonly source: AudioBufferSourceNode;
  private readonly gain: GainNode;

  /** It fades in at `time`, on the context's clock, from `offset` seconds into the buffer. */
  constructor(
    { context, buses }: Output,
    readonly buffer: AudioBuffer,
    private readonly time: number,
    private readonly offset: number,
  ) {
    this.source = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.gain = new GainNode(context, { gain: 0 });
    this.gain.gain.setTargetAtTime(1, time, FADE_IN_SECONDS / TIME_CONSTANTS);
    this.source.connect(this.gain).connect(buses.music);
    this.source.addEventListener('ended', () => this.gain.disconnect());
    this.source.start(time, offset);
  }

  /** How far into the buffer it is at a time. */
  offsetAt(time: number): number {
    return (this.offset + time - this.time) % this.buffer.duration;
  }

  fadeOut(time: number, seconds: number): void {
    this.gain.gain.setTargetAtTime(0, time, seconds / TIME_CONSTANTS);
    this.source.stop(time + seconds);
  }

  cut(): void {
    this.source.stop();
    this.gain.disconnect();
  }
}

/** Keeps one track playing, and cross-fades to another. */
export class MusicPlayer {
  private track: SoundSource | undefined;
  private tape: Tape | undefined;
  private fading: Tape | undefined;

  /**
   * Follows the wanted track, of which `buffer` is as much as is ready. While nothing is heard, an
   * old one is cut and so never comes back.
   */
  follow(
    output: Output,
    track: SoundSource | undefined,
    buffer: AudioBuffer | undefined,
    isHeard: boolean,
  ): void {
    if (buffer !== this.tape?.buffer) {
      const time = output.context.currentTime + LEAD_SECONDS;
      // The whole track takes over from its opening in step, with fades that add up to one.
      const opening = track === this.track ? this.tape : undefined;
      if (this.tape) {
        this.fading?.fadeOut(time, CUT_SECONDS);
        this.fading = this.tape;
        this.fading.fadeOut(time, opening ? FADE_IN_SECONDS : FADE_OUT_SECONDS);
      }
      this.track = track;
      this.tape = buffer && new Tape(output, buffer, time, opening?.offsetAt(time) ?? 0);
    }
    if (!isHeard) {
      this.fading?.cut();
      this.fading = undefined;
    }
  }

  stop(): void {
    this.tape?.cut();
    this.fading?.cut();
    this.tape = this.fading = undefined;
  }
}
