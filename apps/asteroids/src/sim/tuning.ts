import { defineTuning } from '@playhead/core';

export const Tuning = defineTuning({
  arena: { x: -640, y: -360, width: 1280, height: 720 },
  ship: {
    lives: 3,
    radius: 13,
    /** From its centre to its nose. */
    length: 22,
    turnSpeed: 4.2,
    thrust: 520,
    drag: 260,
    maxSpeed: 330,
    reloadTime: 0.2,
    respawnTime: 1.6,
    safeTime: 2.5,
  },
  bullet: { radius: 4, speed: 620, lifetime: 2 },
  asteroid: {
    large: { radius: 58, speed: 48, points: 20 },
    medium: { radius: 32, speed: 80, points: 50 },
    small: { radius: 17, speed: 118, points: 100 },
    /** Each one's speed differs from its size's by up to this fraction. */
    speedSpread: 0.2,
    maxSpin: 1.2,
    /** The two pieces veer to either side of their parent's course by this much. */
    veer: { min: 0.35, max: 1.2 },
  },
  wave: {
    firstSize: 4,
    /** Each wave has one more asteroid, and is faster by this fraction of the first. */
    speedUp: 0.1,
    /** No asteroid starts nearer to the ship than this. */
    clearance: 260,
    pause: 2,
  },
  saucer: {
    interval: { min: 13, max: 21 },
    atMost: 2,
    /** The steepest that it zigzags, as a slope. */
    climb: 0.6,
    sprayer: { radius: 25, speed: 95, points: 200, reloadTime: 2.3, directions: 6, weight: 3 },
    /** Its weight is per wave, so later waves see more of it. */
    sniper: { radius: 18, speed: 135, points: 1000, reloadTime: 1.6, weight: 1 },
    bullet: { radius: 4, speed: 230, lifetime: 2.4 },
  },
  pools: { asteroids: 24, bullets: 16, saucerBullets: 32 },
});
