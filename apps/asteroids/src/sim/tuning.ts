import { defineTuning, ranged } from '@playhead/core';

const SECONDS = { min: 0, max: 1e6, unit: 's' };
const RADIUS = { min: 0, max: 300 };
const SPEED = { min: 0, max: 5000 };
const POINTS = { min: 0, max: 1e9 };
const WEIGHT = { min: 0, max: 1000 };
const ANGLE = { min: 0, max: 4, unit: 'rad' };
const POOL = { min: 0, max: 500, step: 1 };
const HITS = { min: 1, max: 5000, step: 1 };
const DISTANCE = { min: 0, max: 2000 };
const TURN_RATE = { min: 0, max: 40, unit: 'rad/s' };
const MOMENT = { min: 0.1, max: 60, unit: 's' };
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
    turnSpeed: ranged(4.2, TURN_RATE),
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
    maxSpin: ranged(1.2, TURN_RATE),
    /** The two pieces veer to either side of their parent's course by this much. */
    veer: { min: ranged(0.35, ANGLE), max: ranged(1.2, ANGLE) },
  },
  rocks: {
    ice: { points: ranged(30, POINTS), splinters: ranged(5, { min: 0, max: 8, step: 1 }) },
    explosive: {
      points: ranged(75, POINTS),
      fuse: ranged(0.8, SECONDS),
      reach: ranged(135, DISTANCE),
    },
    armoured: {
      points: ranged(150, POINTS),
      hits: ranged(5, HITS),
      /** The speed that each hit adds, along the shot. */
      knock: ranged(14, { min: 0, max: 200 }),
    },
    magnetic: { points: ranged(120, POINTS), turnSpeed: ranged(0.4, TURN_RATE) },
  },
  pickup: {
    radius: ranged(24, RADIUS),
    speed: ranged(26, SPEED),
    lifetime: ranged(14, MOMENT),
    /** How many rocks must be broken for a wave's first, and for each one after. */
    firstAfter: ranged(7, HITS),
    every: ranged(24, HITS),
    /** It flies to a ship that comes this near. */
    pull: { reach: ranged(130, DISTANCE), speed: ranged(380, SPEED) },
  },
  weapon: {
    seconds: ranged(12, MOMENT),
    spread: { angle: ranged(0.2, ANGLE), lifetime: ranged(0.9, { ...BULLET_LIFETIME, max: 2 }) },
    beam: {
      length: ranged(640, { min: 1, max: 2000 }),
      width: ranged(22, RADIUS),
      damage: ranged(2, HITS),
      /** How long each shot shows. */
      lifetime: ranged(0.2, { ...MOMENT, max: 2 }),
    },
  },
  shield: { safeTime: ranged(1.5, SECONDS) },
  bomb: {
    atFirst: ranged(1, { min: 0, max: 9, step: 1 }),
    atMost: ranged(3, { min: 0, max: 9, step: 1 }),
    reach: ranged(300, DISTANCE),
    safeTime: ranged(0.8, SECONDS),
  },
  blast: { speed: ranged(800, { ...SPEED, min: 100 }), damage: ranged(12, HITS) },
  storm: {
    interval: { min: ranged(10, { ...SECONDS, min: 1 }), max: ranged(14, { ...SECONDS, min: 1 }) },
    warning: ranged(1.9, MOMENT),
    comets: {
      count: ranged(3, { min: 0, max: 8, step: 1 }),
      gap: ranged(0.7, MOMENT),
      radius: ranged(15, RADIUS),
      speed: ranged(560, { ...SPEED, min: 100 }),
      points: ranged(250, POINTS),
    },
    gale: {
      seconds: ranged(5, MOMENT),
      shipDrift: ranged(115, SPEED),
      rockDrift: ranged(35, SPEED),
    },
    flare: { seconds: ranged(1.4, MOMENT), width: ranged(130, DISTANCE) },
    well: {
      seconds: ranged(8, MOMENT),
      /** Of the part that kills. */
      radius: ranged(26, RADIUS),
      reach: ranged(340, { ...DISTANCE, min: 1 }),
      /** At its centre. Both fade to nothing at its reach. */
      pull: ranged(140, SPEED),
      bend: ranged(4, TURN_RATE),
    },
  },
  boss: {
    radius: ranged(74, RADIUS),
    points: ranged(5000, POINTS),
    hits: ranged(60, HITS),
    hitsPerSector: ranged(30, HITS),
    /** Each player after the first adds this share of its health. */
    teamShare: ranged(0.7, { min: 0, max: 5 }),
    speed: ranged(150, SPEED),
    orbitSpeed: ranged(0.22, TURN_RATE),
    arrivalTime: ranged(3, MOMENT),
    /** It can't be hurt for this long as a phase begins. */
    roarTime: ranged(1.4, MOMENT),
    dyingTime: ranged(2.2, MOMENT),
    /** Multiplies the pauses between its attacks. */
    rest: ranged(1, { min: 0.3, max: 10 }),
    bullet: { speed: ranged(175, SPEED), lifetime: ranged(3.2, BULLET_LIFETIME) },
    /** It throws no more rocks while there are this many. */
    mostRocks: ranged(6, { min: 0, max: 50, step: 1 }),
    charge: {
      warning: ranged(1.3, MOMENT),
      seconds: ranged(1.2, MOMENT),
      speed: ranged(470, SPEED),
      recovery: ranged(1.8, MOMENT),
    },
    guard: {
      radius: ranged(19, RADIUS),
      distance: ranged(122, DISTANCE),
      turnSpeed: ranged(0.9, TURN_RATE),
      hits: ranged(3, HITS),
      points: ranged(300, POINTS),
    },
  },
  wave: {
    firstSize: ranged(4, { min: 0, max: 200, step: 1 }),
    /** Each wave has one more asteroid, and is faster by this fraction of the first. */
    speedUp: ranged(0.1, { min: 0, max: 2 }),
    /** No asteroid starts nearer to the ship than this. */
    clearance: ranged(260, { min: 0, max: 20_000 }),
    pause: ranged(2, SECONDS),
    /** How many waves harder each sector starts than the one before. */
    sectorStep: ranged(1, { min: 0, max: 10, step: 1 }),
    /** How many more rocks each sector adds, beyond that. */
    sectorRocks: ranged(1, { min: 0, max: 20, step: 1 }),
  },
  bonus: {
    /** How long a wave's bonus takes to run out, and how long a boss's. */
    seconds: ranged(45, { ...SECONDS, min: 1 }),
    bossSeconds: ranged(75, { ...SECONDS, min: 1 }),
    /** More than the saucers pay to a pilot who leaves one rock and waits for them. */
    perSecond: ranged(60, { min: 0, max: 1e6, step: 1 }),
    /** Each wave without the loss of a ship adds 1 to the multiplier, up to this. */
    mostMultiplier: ranged(5, { min: 1, max: 100, step: 1 }),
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
    /** For each of the rarer things: pick-ups, beams, blasts, storms, comets and guards. */
    others: ranged(6, POOL),
  },
});
