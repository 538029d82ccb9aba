import type { Point3, Space } from '@playhead/render';
import type { Texture } from 'pixi.js';
import type { Stage } from './art/art';

/** A spray of pieces. */
export interface Burst extends Point3 {
  readonly picture: Texture;
  readonly tints: readonly number[];
  readonly count: number;
  /** Of a piece, in metres. */
  readonly size: number;
  /** Metres per second, outwards. */
  readonly speed: number;
  /** Metres per second down the road, to keep up with the camera. */
  readonly carried?: number;
  /** The width of road that pieces start from. */
  readonly across?: number;
  readonly seconds: number;
}

interface Piece {
  readonly burst: Burst;
  readonly tint: number;
  readonly size: number;
  readonly spin: number;
  readonly place: { x: number; y: number; z: number };
  readonly velocity: { x: number; y: number; z: number };
  age: number;
}

const GRAVITY = 20;
const BOUNCE = 0.45;
const MOST_PIECES = 160;

/** Pieces that fly, fall and bounce on the road. */
export class Debris {
  private pieces: Piece[] = [];

  constructor(private readonly stage: Stage) {
    stage.onReset(() => {
      this.pieces = [];
    });
  }

  burst(burst: Burst): void {
    const { random, quality } = this.stage;
    const { x, y, z, speed, carried = 0, across = 0 } = burst;
    for (let i = 0; i < burst.count * quality; i++) {
      const angle = random.angle();
      const outwards = speed * random.range(0.3, 1);
      this.pieces.push({
        burst,
        tint: random.pick(burst.tints),
        size: burst.size * random.range(0.45, 1.2),
        spin: random.range(-12, 12),
        place: { x: x + across * random.range(-0.5, 0.5), y, z },
        velocity: {
          x: outwards * Math.cos(angle),
          y: outwards * Math.sin(angle) - carried * random.range(0.75, 1.1),
          z: speed * random.range(0.3, 1.4),
        },
        age: 0,
      });
    }
  }

  draw(space: Space, dt: number): void {
    this.pieces = this.pieces
      .filter(({ age, burst }) => age + dt < burst.seconds)
      .slice(-MOST_PIECES);
    for (const piece of this.pieces) {
      const { burst, place, velocity, size, spin, tint } = piece;
      piece.age += dt;
      velocity.z -= GRAVITY * dt;
      for (const axis of ['x', 'y', 'z'] as const) place[axis] += velocity[axis] * dt;
      if (place.z < 0) {
        place.z = 0;
        velocity.z *= -BOUNCE;
      }
      const left = 1 - piece.age / burst.seconds;
      const width = size * Math.min(1, 2.5 * left);
      space.billboard({
        ...place,
        picture: burst.picture,
        width,
        tint,
        angle: spin * piece.age,
      });
    }
  }
}
