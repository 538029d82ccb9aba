import { defineTuning } from '@playhead/core';

/** Seconds, radians and world units. The ground is at y = 0, and a level is about 1,280 wide. */
export const Tuning = defineTuning({
  gravity: 900,
  ammo: { total: 5, special: 2 },
  sling: {
    radius: 110,
    /** A shorter pull than this counts as a release at the mouth. */
    slack: 14,
    /** Of a full pull. */
    speed: 1080,
    reloadTime: 5,
  },
  star: {
    radius: 17,
    density: 4,
    bounce: 0.3,
    lifetime: 7,
    /** What is left of its lifetime once it has touched the ground. */
    timeOnGround: 2.5,
    /** Any slower, and it only nudges a block or an enemy. */
    breakSpeed: 130,
    killSpeed: 50,
  },
  enemy: {
    radius: 24,
    crushSpeed: 170,
    fallSpeed: 360,
    /** So that one blow doesn't count against a shield twice. */
    safeTime: 0.12,
    points: 1000,
  },
  /** `follows` is the share of its speed that a star keeps as it breaks through. */
  materials: {
    wood: { density: 0.9, friction: 0.6, follows: 0.68, shatterSpeed: 760, points: 100 },
    stone: { density: 2.6, friction: 0.8, follows: 0.12, shatterSpeed: 1500, points: 150 },
    ice: { density: 0.6, friction: 0.2, follows: 0.86, shatterSpeed: 400, points: 50 },
  },
  /** Round things lose spin at this rate per second, plus this many radians per second squared. */
  rolling: { drag: 3, resistance: 5 },
  bomb: { radius: 190, speed: 820, mass: 3500, breakStrength: 0.62 },
  multi: { spread: 0.2 },
  homing: { delay: 0.7, speed: 520, turnRate: 6.5, fuel: 3 },
  laser: { delay: 0.5, seconds: 2.4, spin: 4, length: 190 },
  balloon: { delay: 0.7, swellTime: 0.4, radius: 105, push: 4200, popTime: 1.7 },
  shower: { delay: 0.35, interval: 0.085, drops: 18, radius: 10, dropSpeed: 240 },
  boulder: { radius: 56, density: 9, height: 820, lifetime: 6, most: 8 },
  round: {
    introTime: 2.2,
    /** More intro for each target that the camera visits in a wide level. */
    tourTime: 1.3,
    cheerTime: 2.2,
    /** After the last shot the level ends when all has been calm this long, or at the deadline. */
    calmTime: 0.7,
    calmSpeed: 14,
    deadline: 9,
    sparePoints: 2000,
  },
});
