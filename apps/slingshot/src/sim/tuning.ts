import { defineTuning, ranged } from '@playhead/core';

const SECONDS = { min: 0, max: 600, unit: 's' };
const SPEED = { min: 0, max: 5000 };
const RADIUS = { min: 2, max: 200 };
const REACH = { min: 1, max: 2500 };
const DENSITY = { min: 0.05, max: 50 };
const FRICTION = { min: 0, max: 3 };
const SHARE = { min: 0, max: 1 };
const RATE = { min: 0, max: 50 };
const TORQUE = { min: 0, max: 1e11 };
const POINTS = { min: 0, max: 1e9 };
const STARS = { min: 0, max: 30, step: 1 };

/** Seconds, radians and world units. The ground is at y = 0, and a level is about 1,280 wide. */
export const Tuning = defineTuning({
  gravity: ranged(900, { min: 0, max: 5000 }),
  ammo: { total: ranged(5, { ...STARS, min: 1 }), special: ranged(2, STARS) },
  sling: {
    radius: ranged(110, { min: 10, max: 400 }),
    /** A shorter pull than this counts as a release at the mouth. */
    slack: ranged(14, { min: 0, max: 400 }),
    /** Of a full pull. */
    speed: ranged(1080, SPEED),
    reloadTime: ranged(5, SECONDS),
  },
  star: {
    radius: ranged(17, RADIUS),
    density: ranged(4, DENSITY),
    bounce: ranged(0.3, SHARE),
    lifetime: ranged(7, SECONDS),
    /** What is left of its lifetime once it has touched the ground. */
    timeOnGround: ranged(2.5, SECONDS),
    /** Any slower, and it only nudges a block or an enemy. */
    breakSpeed: ranged(130, SPEED),
    killSpeed: ranged(50, SPEED),
  },
  enemy: {
    radius: ranged(24, RADIUS),
    crushSpeed: ranged(170, SPEED),
    fallSpeed: ranged(360, SPEED),
    /** So that one blow doesn't count against a shield twice. */
    safeTime: ranged(0.12, SECONDS),
    points: ranged(1000, POINTS),
  },
  /** `follows` is the share of its speed that a star keeps as it breaks through. */
  materials: {
    wood: {
      density: ranged(0.9, DENSITY),
      friction: ranged(0.6, FRICTION),
      follows: ranged(0.68, SHARE),
      shatterSpeed: ranged(760, SPEED),
      points: ranged(100, POINTS),
    },
    stone: {
      density: ranged(2.6, DENSITY),
      friction: ranged(0.8, FRICTION),
      follows: ranged(0.12, SHARE),
      shatterSpeed: ranged(1500, SPEED),
      points: ranged(150, POINTS),
    },
    ice: {
      density: ranged(0.6, DENSITY),
      friction: ranged(0.2, FRICTION),
      follows: ranged(0.86, SHARE),
      shatterSpeed: ranged(400, SPEED),
      points: ranged(50, POINTS),
    },
    keg: {
      density: ranged(0.8, DENSITY),
      friction: ranged(0.7, FRICTION),
      follows: ranged(0.5, SHARE),
      shatterSpeed: ranged(280, SPEED),
      points: ranged(200, POINTS),
    },
  },
  iron: { density: ranged(2, DENSITY), friction: ranged(0.7, FRICTION) },
  /** A keg's blast is a bomb's, but for its radius. */
  keg: { radius: ranged(150, REACH), fuse: ranged(0.15, SECONDS) },
  joints: {
    /** How fast a thing on a rope or a hinge stops swinging, per second. */
    drag: ranged(0.3, RATE),
    plankDensity: ranged(2, DENSITY),
    /** The torque that it takes to turn a hinge, and the most that a mill gives. */
    stiffness: ranged(6e6, TORQUE),
    millTorque: ranged(4e9, TORQUE),
  },
  flier: { topSpeed: ranged(330, SPEED) },
  /** In units per second squared. */
  wind: { push: ranged(4200, { min: 0, max: 20_000 }) },
  /** Round things lose spin at this rate per second, plus this many radians per second squared. */
  rolling: { drag: ranged(3, RATE), resistance: ranged(5, RATE) },
  bomb: {
    radius: ranged(190, REACH),
    speed: ranged(820, SPEED),
    mass: ranged(3500, { min: 1, max: 50_000 }),
    breakStrength: ranged(0.62, SHARE),
  },
  multi: { spread: ranged(0.2, { min: 0, max: 3, unit: 'rad' }) },
  homing: {
    delay: ranged(0.7, SECONDS),
    speed: ranged(520, SPEED),
    turnRate: ranged(6.5, RATE),
    fuel: ranged(3, SECONDS),
  },
  laser: {
    delay: ranged(0.5, SECONDS),
    seconds: ranged(2.4, SECONDS),
    spin: ranged(4, RATE),
    length: ranged(190, REACH),
  },
  balloon: {
    delay: ranged(0.7, SECONDS),
    swellTime: ranged(0.4, SECONDS),
    radius: ranged(105, { ...RADIUS, max: 400 }),
    push: ranged(4200, { min: 0, max: 20_000 }),
    popTime: ranged(1.7, SECONDS),
  },
  shower: {
    delay: ranged(0.35, SECONDS),
    interval: ranged(0.085, SECONDS),
    drops: ranged(18, { min: 0, max: 100, step: 1 }),
    radius: ranged(10, RADIUS),
    dropSpeed: ranged(240, SPEED),
  },
  boulder: {
    radius: ranged(56, RADIUS),
    density: ranged(9, DENSITY),
    height: ranged(820, REACH),
    lifetime: ranged(6, SECONDS),
    most: ranged(8, { min: 1, max: 30, step: 1 }),
  },
  round: {
    introTime: ranged(2.2, SECONDS),
    /** More intro for each target that the camera visits in a wide level. */
    tourTime: ranged(1.3, SECONDS),
    /** The intro of a level that a player has made, who will see it often. */
    customIntroTime: ranged(0.9, SECONDS),
    cheerTime: ranged(2.2, SECONDS),
    /** After the last shot the level ends when all has been calm this long, or at the deadline. */
    calmTime: ranged(0.7, SECONDS),
    calmSpeed: ranged(14, SPEED),
    deadline: ranged(9, SECONDS),
    sparePoints: ranged(2000, POINTS),
  },
});
