import type { Samples } from '../samples/samples';
import type { Output, Voice } from './output';

const FADE_IN_SECONDS = 0.5;
const FADE_OUT_SECONDS = 1.2;

/** Keeps one track playing, and cross-fades to another. */
export class MusicPlayer {
  private track: Samples | undefined;
  private voice: Voice | undefined;
  private fading: Voice | undefined;

  /** Follows the wanted track. While nothing is heard, an old one is cut and so never comes back. */
  follow(output: Output, track: Samples | undefined, isHeard: boolean): void {
    if (track !== this.track) {
      if (this.voice) {
        this.fading?.stop(0.03);
        this.fading = this.voice;
        this.fading.stop(FADE_OUT_SECONDS);
      }
      this.track = track;
      this.voice =
        track && output.play(track, { bus: 'music', isLoop: true, fadeSeconds: FADE_IN_SECONDS });
    }
    if (!isHeard) {
      this.fading?.stop(0);
      this.fading = undefined;
    }
  }
}
