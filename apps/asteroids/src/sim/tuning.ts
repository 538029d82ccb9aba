import { defineTuning, ranged } from '@playhead/core';

const SECONDS = { min: 0, max: 1e6, unit: 's' };
const RADIUS = { min: 0, max: 300 };
const SPEED = { min: 0, max: 5000 };
const POINTS = { min: 0, max: 1e9 };
const WEIGHT = { min: 0, max: 1000 };
const ANGLE = { min: 0, max: 4, unit: 'rad' };
const POOL = { min: 0, max: 500, step: 1 };
/** With the limits on saucers and their volleys, this keeps the bullets in flight to a few thousand. */
const BULLET_LIFETIME = { min: 0, max: 8, unit: 's' };

export const Tuning = defineTuning({
  arena: {
    x: ranged(-640, { min: -10_000, max: 0 }),
    y: ranged(-360, { min: -10_000, max: 0 }),
    width: ranged(1280, { min: 100, max: 20_000 }),
    height: ranged(720, { min: 100, max: 20_000 }),
  },
  ship: {
    /** The HUD draws an icon for each. */
    lives: ranged(3, { min: 1, max: 100, step: 1 }),
    radius: ranged(13, RADIUS),
    /** From its centre to its nose. */
    length: ranged(22, RADIUS),
    turnSpeed: ranged(4.2, { min: 0, max: 40, unit: 'rad/s' }),
    thrust: ranged(520, SPEED),
    drag: ranged(260, SPEED),
    maxSpeed: ranged(330, SPEED),
    reloadTime: ranged(0.2, SECONDS),
    respawnTime: ranged(1.6, SECONDS),
    safeTime: ranged(2.5, SECONDS),
  },
  bullet: {
    radius: ranged(4, RADIUS),
    speed: ranged(620, SPEED),
    lifetime: ranged(2, BULLET_LIFETIME),
  },
  asteroid: {
    large: { radius: ranged(58, RADIUS), speed: ranged(48, SPEED), points: ranged(20, POINTS) },
    medium: { radius: ranged(32, RADIUS), speed: ranged(80, SPEED), points: ranged(50, POINTS) },
    small: { radius: ranged(17, RADIUS), speed: ranged(118, SPEED), points: ranged(100, POINTS) },
    /** Each one's speed differs from its size's by up to this fraction. */
    speedSpread: ranged(0.2, { min: 0, max: 1 }),
    maxSpin: ranged(1.2, { min: 0, max: 40, unit: 'rad/s' }),
    /** The two pieces veer to either side of their parent's course by this much. */
    veer: { min: ranged(0.35, ANGLE), max: ranged(1.2, ANGLE) },
  },
  wave: {
    firstSize: ranged(4, { min: 0, max: 200, step: 1 }),
    /** Each wave has one more asteroid, and is faster by this fraction of the first. */
    speedUp: ranged(0.1, { min: 0, max: 2 }),
    /** No asteroid starts nearer to the ship than this. */
    clearance: ranged(260, { min: 0, max: 20_000 }),
    pause: ranged(2, SECONDS),
  },
  saucer: {
    interval: { min: ranged(13, SECONDS), max: ranged(21, SECONDS) },
    atMost: ranged(2, { min: 0, max: 6, step: 1 }),
    /** The steepest that it zigzags, as a slope. */
    climb: ranged(0.6, { min: 0, max: 5 }),
    sprayer: {
      radius: ranged(25, RADIUS),
      speed: ranged(95, SPEED),
      points: ranged(200, POINTS),
      reloadTime: ranged(2.3, { ...SECONDS, min: 0.3 }),
      directions: ranged(6, { min: 0, max: 18, step: 1 }),
      weight: ranged(3, WEIGHT),
    },
    sniper: {
      radius: ranged(18, RADIUS),
      speed: ranged(135, SPEED),
      points: ranged(1000, POINTS),
      reloadTime: ranged(1.6, SECONDS),
      /** Per wave, so later waves see more of it. */
      weight: ranged(1, WEIGHT),
    },
    bullet: {
      radius: ranged(4, RADIUS),
      speed: ranged(230, SPEED),
      lifetime: ranged(2.4, BULLET_LIFETIME),
    },
  },
  /** These count only where several play. */
  team: {
    /** How far from the centre the ships start. */
    startRadius: ranged(90, RADIUS),
    /** How many more asteroids a wave has for each player after the first. */
    extraAsteroids: ranged(3, { min: 0, max: 50, step: 1 }),
  },
  pools: {
    asteroids: ranged(24, POOL),
    bullets: ranged(16, POOL),
    saucerBullets: ranged(32, POOL),
  },
});
