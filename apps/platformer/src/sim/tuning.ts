import { defineTuning, type Immutable, type Ranged, ranged } from '@playhead/core';

/** The newest rules. Caves of rules 1 hold only rock, treasure and walkers. */
export const RULES = 2;

/** A tile's side, in world units. A world unit is one pixel of the art. */
export const TILE = 16;

/** The art and the reach check are made for these: one tile wide at most, and two high. */
export const BEAGLE_SIZE = { width: 14, height: 22 };
export const ENEMY_SIZE = { width: 14, height: 12 };

const SECONDS = { min: 0, max: 600, unit: 's' };
/** Gravity is worked out by dividing by these. */
const ARC_TIME = { min: 0.05, max: 3, unit: 's' };
const SPEED = { min: 0, max: 1500 };
const DISTANCE = { min: 0, max: 300 };
const CHANCE = { min: 0, max: 1 };
const POINTS = { min: 0, max: 1e9 };
const WEIGHT = { min: 0, max: 1000 };
const PER_ROOM = { min: 0, max: 20 };
const LEVEL = { min: 1, max: 1000, step: 1 };
const COUNT = { min: 1, max: 100, step: 1 };
/** For a time that something is divided by. */
const SPELL = { ...SECONDS, min: 0.05 };

/** The first level that has a thing, and the chance that a room gets it. */
function feature(from: number, chance: number): Record<'from' | 'chance', Ranged<number>> {
  return { from: ranged(from, LEVEL), chance: ranged(chance, CHANCE) };
}

/** An alien that sees the beagle from `sight` away, gives warning, attacks and rests. */
function watcher(
  values: Record<'from' | 'sight' | 'warning' | 'attack' | 'rest', number>,
): Record<keyof typeof values, Ranged<number>> {
  return {
    from: ranged(values.from, LEVEL),
    sight: ranged(values.sight, DISTANCE),
    warning: ranged(values.warning, SECONDS),
    attack: ranged(values.attack, SPELL),
    rest: ranged(values.rest, SECONDS),
  };
}

function power(from: number, seconds: number): Record<'from' | 'seconds', Ranged<number>> {
  return { from: ranged(from, LEVEL), seconds: ranged(seconds, SECONDS) };
}

/** Lengths are world units and times are seconds, unless they say otherwise. */
export const Tuning = defineTuning({
  /** Both the controller and the generator's reach check read these. */
  moves: {
    runSpeed: ranged(128, { ...SPEED, min: 1 }),
    speedUpTime: ranged(0.09, SECONDS),
    stopTime: ranged(0.06, SECONDS),
    airControl: ranged(0.8, { min: 0.01, max: 3 }),
    jumpHeight: ranged(54, { ...DISTANCE, min: 1 }),
    minJumpHeight: ranged(15, DISTANCE),
    riseTime: ranged(0.36, ARC_TIME),
    fallTime: ranged(0.3, ARC_TIME),
    floatTime: ranged(0.1, SECONDS),
    maxFallSpeed: ranged(330, { ...SPEED, min: 1 }),
    airJumps: ranged(1, { min: 0, max: 100, step: 1 }),
    airJumpHeight: ranged(40, DISTANCE),
    jumpBoost: ranged(1.3, { min: 0, max: 4 }),
    dashDistance: ranged(54, DISTANCE),
    dashTime: ranged(0.16, SECONDS),
    dashCooldown: ranged(0.25, SECONDS),
    ledgeGrace: ranged(0.1, SECONDS),
    jumpBuffer: ranged(0.12, SECONDS),
    cornerSlide: ranged(6, { min: 0, max: 2 * TILE }),
  },
  beagle: {
    hearts: ranged(3, { min: 1, max: 100, step: 1 }),
    safeTime: ranged(1.5, SECONDS),
    stompBounce: ranged(36, DISTANCE),
    knockbackHeight: ranged(18, DISTANCE),
    knockbackSpeed: ranged(110, SPEED),
    stunTime: ranged(0.25, SECONDS),
    /** A dash still kills for this long after it ends, so that one a hair short isn't punished. */
    dashGrace: ranged(0.07, SECONDS),
  },
  /** Where two play, a beagle revives its partner by staying this near for this long. */
  revive: { reach: ranged(26, DISTANCE), time: ranged(0.9, SECONDS) },
  cave: {
    /** The share of a room that starts as rock, from 0 to 100. */
    fillPercent: ranged(42, { min: 0, max: 100, unit: '%' }),
    /** How many generations the automaton runs. */
    smoothness: ranged(4, { min: 0, max: 12, step: 1 }),
    /** The share of the beagle's real jump that a cave may ask for. */
    caution: ranged(0.8, { min: 0, max: 1 }),
    /** The most rooms that the path crosses in one row. */
    longestRun: ranged(4, { min: 0, max: 12, step: 1 }),
    sideRoomChance: ranged(0.55, CHANCE),
    /** Rooms made in each tick behind the door. */
    roomsPerTick: ranged(24, { min: 0, max: 100, step: 1 }),
    /** Every so many levels, a cave is dark. */
    darkEvery: ranged(4, LEVEL),
  },
  features: {
    slopeChance: ranged(0.7, CHANCE),
    powerChance: ranged(0.16, CHANCE),
    springs: feature(1, 0.35),
    spikes: feature(2, 0.45),
    lifts: feature(3, 0.35),
    vents: feature(8, 0.35),
    springHeight: ranged(116, { min: 0, max: 128 }),
    liftSpeed: ranged(44, { min: 1, max: 100 }),
    liftRest: ranged(0.8, SECONDS),
    ventCycle: {
      quiet: ranged(1.6, SPELL),
      warning: ranged(0.7, SECONDS),
      jet: ranged(0.9, SECONDS),
    },
  },
  aliens: {
    hopper: {
      ...watcher({ from: 2, sight: 76, warning: 0.45, attack: 0.65, rest: 0.8 }),
      speed: ranged(70, SPEED),
      jumpHeight: ranged(40, { ...DISTANCE, min: 1 }),
    },
    urchin: { from: ranged(3, LEVEL), speed: ranged(24, SPEED) },
    bat: watcher({ from: 4, sight: 84, warning: 0.55, attack: 1.5, rest: 1 }),
    /** Its `speed` is that of its shots. */
    spitter: {
      ...watcher({ from: 6, sight: 104, warning: 0.6, attack: 0.3, rest: 1.4 }),
      speed: ranged(95, SPEED),
    },
    ram: {
      ...watcher({ from: 7, sight: 96, warning: 0.5, attack: 0.8, rest: 1 }),
      speed: ranged(135, SPEED),
    },
  },
  powers: {
    shield: power(1, 90),
    magnet: { ...power(3, 30), reach: ranged(72, DISTANCE), speed: ranged(400, SPEED) },
    comet: { ...power(9, 10), haste: ranged(1.25, { min: 1, max: 2 }) },
    bark: { ...power(12, 30), speed: ranged(480, { ...SPEED, max: 900 }) },
  },
  /** A twist changes one whole cave. Each comes back after `every` levels. */
  twists: {
    every: ranged(10, LEVEL),
    /** Jumps take `slowness` times as long, and go no higher, so that a shaft stays one-way. */
    float: { from: ranged(11, LEVEL), slowness: ranged(1.5, { min: 1, max: 2 }) },
    quake: { from: ranged(13, LEVEL), pause: ranged(1.3, SPELL), speed: ranged(100, SPEED) },
    slick: { from: ranged(14, LEVEL), stopTime: ranged(0.35, { ...SECONDS, max: 1 }) },
    /** Its `chance` is the share of aliens that are bats. */
    swarm: feature(17, 0.75),
    /** Its `chance` is the share of biscuits that are bones instead. */
    hoard: feature(16, 0.8),
  },
  boss: {
    every: ranged(5, LEVEL),
    hits: ranged(3, COUNT),
    mostHits: ranged(6, COUNT),
    points: ranged(100, POINTS),
    /** Each boss that is beaten adds a heart, up to this many. */
    mostHearts: ranged(5, COUNT),
    /** A late boss's cave is long, so it keeps only this share of its aliens. */
    guards: feature(15, 0.4),
    speed: ranged(56, SPEED),
    shotSpeed: ranged(100, SPEED),
    /** How much faster it flies and fires when it is all but beaten. */
    haste: ranged(0.5, { min: 0, max: 4 }),
    cruise: ranged(3.6, SECONDS),
    reload: ranged(1.5, SPELL),
    warning: ranged(0.7, SECONDS),
    dazed: ranged(2.4, SECONDS),
  },
  enemies: {
    points: ranged(1, POINTS),
    speed: ranged(26, SPEED),
    speedPerLevel: ranged(2, SPEED),
    maxSpeed: ranged(56, SPEED),
    perRoom: ranged(1.4, PER_ROOM),
    perRoomPerLevel: ranged(0.2, PER_ROOM),
    /** In tiles. */
    spawnClearance: ranged(9, { min: 0, max: 30, unit: 'tiles' }),
    /** The share that are more than plain walkers, once a level has any such. */
    strangeChance: ranged(0.6, CHANCE),
    heartChance: ranged(0.25, CHANCE),
    treasureChance: ranged(0.4, CHANCE),
  },
  /** Points, and how often each turns up as a room's prize or an enemy's drop. */
  treasure: {
    biscuit: { points: ranged(1, POINTS), weight: ranged(16, WEIGHT) },
    bone: { points: ranged(5, POINTS), weight: ranged(12, WEIGHT) },
    ball: { points: ranged(15, POINTS), weight: ranged(5, WEIGHT) },
    star: { points: ranged(50, POINTS), weight: ranged(1.5, WEIGHT) },
  },
  doorTime: ranged(0.7, SECONDS),
  endingTime: ranged(1.1, SECONDS),
  wakeDistance: ranged(420, { min: TILE, max: 10_000 }),
});

export type Tuned = Immutable<typeof Tuning.defaults>;

export const TREASURE_KINDS = ['biscuit', 'bone', 'ball', 'star'] as const;
export type TreasureKind = (typeof TREASURE_KINDS)[number];

export const POWER_KINDS = ['shield', 'magnet', 'comet', 'bark'] as const;
export type PowerKind = (typeof POWER_KINDS)[number];

export const TWISTS = ['float', 'quake', 'slick', 'swarm', 'hoard'] as const;
export type Twist = (typeof TWISTS)[number];

/** The aliens that watch for the beagle, and attack it. */
const WATCHERS = ['hopper', 'bat', 'spitter', 'ram'] as const;
export type Watcher = (typeof WATCHERS)[number];

/** An enemy's `species` is its index here. The first three only walk. */
export const SPECIES = ['snail', 'blob', 'cat', 'urchin', ...WATCHERS] as const;
export type Species = (typeof SPECIES)[number];

export function isWatcher(species: Species): species is Watcher {
  return WATCHERS.some((watcher) => watcher === species);
}
