import { lerp, type Random, TAU, type Vector } from '@playhead/core';

/** A number, or the least and most of a random one. */
export type Spread = number | readonly [min: number, max: number];

/** A number, or its values at a particle's birth and at its death. */
export type Fade = number | readonly [start: number, end: number];

/** How particles move and change. */
export interface ParticleMotion {
  /** Seconds; 0.5 by default. */
  readonly seconds?: Spread;
  /** World units per second. */
  readonly speed?: Spread;
  /** The direction to fly in. */
  readonly angle?: number;
  /** The width of the fan round `angle`, in radians; all the way round by default. */
  readonly spread?: number;
  /** Added to each one's own, such as the velocity of what threw them. */
  readonly velocity?: Readonly<Vector>;
  /** They start anywhere within this distance. */
  readonly radius?: number;
  /** World units per second squared; a number pulls down. */
  readonly gravity?: number | Readonly<Vector>;
  /** The rate at which speed dies away: 1 leaves 37% after a second. */
  readonly drag?: number;
  /** Radians per second. Spinning particles start at a random rotation. */
  readonly spin?: Spread;
  /** Points each along its path, for sparks and streaks. */
  readonly align?: boolean;
  /** Multiplies `scale`, so that they differ. */
  readonly size?: Spread;
  readonly scale?: Fade;
  /** From 1 to 0 by default. */
  readonly alpha?: Fade;
}

/** One particle in flight. */
export class Particle {
  x = 0;
  y = 0;
  speedX = 0;
  speedY = 0;
  rotation = 0;
  spin = 0;
  size = 1;
  age = 0;
  seconds = 1;
  tint = 0;
  /** Which of the emitter's textures it has. */
  frame = 0;
  motion: ParticleMotion = {};

  get scale(): number {
    return this.size * this.faded(this.motion.scale ?? 1);
  }

  get alpha(): number {
    return this.faded(this.motion.alpha ?? FADE_OUT);
  }

  advance(dt: number): void {
    const { gravity = 0, drag = 0, align } = this.motion;
    const kept = Math.exp(-drag * dt);
    this.speedX = this.speedX * kept + (typeof gravity === 'number' ? 0 : gravity.x) * dt;
    this.speedY = this.speedY * kept + (typeof gravity === 'number' ? gravity : gravity.y) * dt;
    this.x += this.speedX * dt;
    this.y += this.speedY * dt;
    this.rotation = align ? Math.atan2(this.speedY, this.speedX) : this.rotation + this.spin * dt;
    this.age += dt;
  }

  private faded(fade: Fade): number {
    return typeof fade === 'number' ? fade : lerp(fade[0], fade[1], this.age / this.seconds);
  }
}

const FADE_OUT: Fade = [1, 0];

/** A bounded pool of particles. */
export class ParticleField {
  /** The first `count` are alive, oldest first. */
  readonly particles: Particle[] = [];
  count = 0;

  constructor(
    private readonly random: Random,
    private readonly max: number,
  ) {}

  /** Starts a particle, unless the pool is full. */
  launch(from: Readonly<Vector>, motion: ParticleMotion): Particle | undefined {
    if (this.count >= this.max) return undefined;
    if (this.count === this.particles.length) this.particles.push(new Particle());
    const particle = this.particles[this.count++];
    const { random } = this;
    const { angle = 0, spread = TAU, radius = 0, velocity } = motion;
    const heading = angle + random.range(-spread / 2, spread / 2);
    const speed = this.pick(motion.speed ?? 0);
    const bearing = random.angle();
    const distance = radius * Math.sqrt(random.range(0, 1));
    particle.x = from.x + Math.cos(bearing) * distance;
    particle.y = from.y + Math.sin(bearing) * distance;
    particle.speedX = Math.cos(heading) * speed + (velocity?.x ?? 0);
    particle.speedY = Math.sin(heading) * speed + (velocity?.y ?? 0);
    particle.spin = this.pick(motion.spin ?? 0);
    particle.rotation = particle.spin === 0 ? 0 : random.angle();
    particle.size = this.pick(motion.size ?? 1);
    particle.seconds = this.pick(motion.seconds ?? 0.5);
    particle.age = 0;
    particle.motion = motion;
    return particle;
  }

  advance(dt: number): void {
    const { particles } = this;
    let alive = 0;
    for (let i = 0; i < this.count; i++) {
      const particle = particles[i];
      particle.advance(dt);
      if (!(particle.age < particle.seconds)) continue;
      particles[i] = particles[alive];
      particles[alive++] = particle;
    }
    this.count = alive;
  }

  private pick(spread: Spread): number {
    return typeof spread === 'number' ? spread : this.random.range(spread[0], spread[1]);
  }
}
