import { clamp } from '@playhead/core';
import { nearestPixel } from '../camera/pixel-grid';
import type { Span } from './framing';

/**
 * Puts a following camera on whole device pixels, along one axis. Rounded each by itself, camera and
 * target would step on different frames, and the target would shiver. So the camera takes the steps
 * that its target takes, for as long as that keeps it within a pixel of its true place.
 */
export class PixelFollower {
  /** The scale of the last frame, in which the rest are measured; 0 when there was none. */
  private scale = 0;
  private shown = 0;
  private wanted = 0;
  private target = 0;

  forget(): void {
    this.scale = 0;
  }

  /** Where to put the camera. All is in world units, but `scale`: device pixels to each. */
  follow(centre: number, place: number, [least, most]: Span, scale: number): number {
    const wanted = centre * scale;
    const target = nearestPixel(place * scale);
    let shown = nearestPixel(wanted);
    if (scale === this.scale) {
      const inStep = this.shown + target - this.target;
      // The scenery must not shiver either, so the camera never steps against its true motion.
      const moved = Math.abs(wanted - this.wanted) < 1e-6 ? 0 : wanted - this.wanted;
      const onward = clamp(
        inStep,
        moved < 0 ? -Infinity : this.shown,
        moved > 0 ? Infinity : this.shown,
      );
      shown = clamp(onward, Math.ceil(wanted - 1), Math.floor(wanted + 1));
      if (centre <= least || centre >= most) shown = nearestPixel(wanted);
    }
    this.shown = clamp(shown, nearestPixel(least * scale), nearestPixel(most * scale));
    this.scale = scale;
    this.wanted = wanted;
    this.target = target;
    return this.shown / scale;
  }
}
