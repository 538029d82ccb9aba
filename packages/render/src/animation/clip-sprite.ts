import { Sprite } from 'pixi.js';
import { type Clip, frameAt } from './clip';

/** A sprite that plays clips. It runs on the time that it is given, so it stops with the game. */
export class ClipSprite extends Sprite {
  /** Seconds into the clip. Set it to restart, or to put a crowd out of step. */
  time = 0;
  private playing: Clip | undefined;

  /** The clip being played. */
  get clip(): Clip | undefined {
    return this.playing;
  }

  /** Whether a clip that doesn't loop has reached its end. */
  get isFinished(): boolean {
    return this.playing !== undefined && !this.playing.loop && this.time >= this.playing.seconds;
  }

  /** Call it on each frame. A different clip starts from its beginning; the same one goes on by `dt`. */
  play(clip: Clip, dt = 0): void {
    this.time = clip === this.playing ? this.time + dt : 0;
    this.playing = clip;
    const texture = frameAt(clip, this.time);
    if (texture === this.texture) return;
    this.texture = texture;
    if (texture.defaultAnchor) this.anchor.copyFrom(texture.defaultAnchor);
  }
}
