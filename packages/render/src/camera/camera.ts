import type { Rectangle, Vector } from '@playhead/core';
import type { Size } from '../viewport/viewport';

/** What part of the world the layers show. */
export interface Camera {
  /** The world point in the middle of the view. */
  x: number;
  y: number;
  /** View units to a world unit. */
  zoom: number;
  /** Radians clockwise; the world seems to turn the other way. */
  angle: number;
  /** How far the picture is shaken just now, in view units. */
  readonly shakeOffset: Readonly<Vector>;
  /** Shakes the picture by up to `strength` view units, dying away. Not under reduced motion. */
  shake(strength: number, seconds?: number): void;
  /** From view units, origin top left, to the world. Shake is left out, so that aim stays steady. */
  toWorld(point: Readonly<Vector>): Vector;
  /** From the world to view units, origin top left. */
  toView(point: Readonly<Vector>): Vector;
  /** The smallest upright rectangle of the world that holds all that is visible, shake included. */
  visibleArea(): Rectangle;
}

/** The size of the upright rectangle of the world round a view of `size`, at a zoom and an angle. */
export function extentOf(size: Size, { zoom, angle }: Pick<Camera, 'zoom' | 'angle'>): Size {
  const across = size.width / zoom;
  const down = size.height / zoom;
  const cos = Math.abs(Math.cos(angle));
  const sin = Math.abs(Math.sin(angle));
  return { width: across * cos + down * sin, height: across * sin + down * cos };
}

/** What a camera needs to know of its stage. */
interface Surroundings {
  readonly size: Size;
  readonly reducedMotion: boolean;
}

/** The one implementation of {@link Camera}, with the controls that only a stage may use. */
export class StageCamera implements Camera {
  x = 0;
  y = 0;
  zoom = 1;
  angle = 0;
  readonly shakeOffset = { x: 0, y: 0 };
  private strength = 0;
  private duration = 1;
  private timeLeft = 0;
  private clock = 0;

  constructor(private readonly surroundings: Surroundings) {}

  shake(strength: number, seconds = 0.3): void {
    // A small shake must not cut a big one short.
    if (!(seconds > 0 && strength >= this.amplitude)) return;
    this.strength = strength;
    this.duration = seconds;
    this.timeLeft = seconds;
  }

  toWorld(point: Readonly<Vector>): Vector {
    const { width, height } = this.surroundings.size;
    const x = (point.x - width / 2) / this.zoom;
    const y = (point.y - height / 2) / this.zoom;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    return { x: this.x + x * cos - y * sin, y: this.y + x * sin + y * cos };
  }

  toView(point: Readonly<Vector>): Vector {
    const { width, height } = this.surroundings.size;
    const x = (point.x - this.x) * this.zoom;
    const y = (point.y - this.y) * this.zoom;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    return { x: width / 2 + x * cos + y * sin, y: height / 2 - x * sin + y * cos };
  }

  visibleArea(): Rectangle {
    const { size } = this.surroundings;
    const shaken = {
      width: size.width + 2 * Math.abs(this.shakeOffset.x),
      height: size.height + 2 * Math.abs(this.shakeOffset.y),
    };
    const { width, height } = extentOf(shaken, this);
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  advance(dt: number): void {
    this.clock += dt;
    this.timeLeft = this.surroundings.reducedMotion ? 0 : Math.max(0, this.timeLeft - dt);
    const { amplitude, clock } = this;
    // Unrelated frequencies look random, yet hold still while paused and suit any frame rate.
    this.shakeOffset.x = amplitude * (0.7 * Math.sin(clock * 71) + 0.3 * Math.sin(clock * 113));
    this.shakeOffset.y = amplitude * (0.7 * Math.cos(clock * 59) + 0.3 * Math.sin(clock * 97));
  }

  stopShaking(): void {
    this.timeLeft = 0;
    this.advance(0);
  }

  private get amplitude(): number {
    return this.strength * (this.timeLeft / this.duration) ** 2;
  }
}
