import { defineTuning, option, type RunSettings, ranged } from '@playhead/core';

const DEGREE = Math.PI / 180;

/** The dish is centred on the origin. Its size is fixed, because the art is drawn to it. */
export const DISH_RADIUS = 300;

/** What is chosen before a run starts. */
export const options = { level: option({ min: 1, max: 20 }) };

const ANGLE = { min: 0, max: 360 * DEGREE, unit: 'rad' };
const GROWTH = { min: 0, max: 360 * DEGREE, unit: 'rad/s' };
const DEPTH = { min: 0, max: DISH_RADIUS };
const REWARD = { min: 0, max: 1e9 };
const FACTOR = { min: 0, max: 9 };
const SECONDS = { min: 0.1, max: 30, unit: 's' };
const PENALTY = { min: -1e9, max: 0 };

/** Every number that shapes the game. Angles are in radians, times in seconds. */
export const Tuning = defineTuning({
  /** The HUD draws an icon for each. */
  lives: ranged(2, { min: 1, max: 100, step: 1 }),
  colony: {
    count: ranged(10, { min: 1, max: 60, step: 1 }),
    startArc: ranged(4 * DEGREE, ANGLE),
    /** The least angle between two middles at the start. */
    spacing: ranged(10 * DEGREE, ANGLE),
    /** Arc gained each second on level 1, and how much more on each later level. */
    growth: ranged(1.6 * DEGREE, GROWTH),
    growthPerLevel: ranged(0.06 * DEGREE, GROWTH),
    burstArc: ranged(30 * DEGREE, { ...ANGLE, min: DEGREE }),
    warningTime: ranged(2.5, { min: 0, max: 30, unit: 's' }),
  },
  /** How far from a crust an injection still hits: towards the centre, outside, and sideways. */
  reach: {
    inward: ranged(95, DEPTH),
    /** Further in, round the sign of a colony with a warning. Signs move aside for one another. */
    toWarning: ranged(175, DEPTH),
    alongWarning: ranged(18 * DEGREE, ANGLE),
    outward: ranged(45, DEPTH),
    along: ranged(5 * DEGREE, ANGLE),
  },
  /** A press this soon after a hit, and this near, is taken for the same one. */
  doubleTap: { seconds: ranged(0.45, { ...SECONDS, min: 0 }), distance: ranged(20, DEPTH) },
  /** `worth` multiplies a colony's points. */
  strains: {
    armoured: { worth: ranged(1.5, FACTOR), mendTime: ranged(3, SECONDS) },
    /** It divides at `arc`, and its halves glide apart at `speed` for `seconds`. */
    dividing: {
      worth: ranged(1, FACTOR),
      arc: ranged(15 * DEGREE, ANGLE),
      speed: ranged(8 * DEGREE, GROWTH),
      seconds: ranged(1.1, SECONDS),
    },
    drifting: { worth: ranged(1.5, FACTOR), speed: ranged(4 * DEGREE, GROWTH) },
    /** It gets away at `arc`. */
    golden: { worth: ranged(6, FACTOR), arc: ranged(18 * DEGREE, ANGLE) },
    /** Each dose shrinks her to `arc`, and brings a `brood` of new colonies. */
    queen: {
      worth: ranged(2, FACTOR),
      arc: ranged(12 * DEGREE, ANGLE),
      doses: ranged(6, { min: 1, max: 12, step: 1 }),
      brood: ranged(4, { min: 0, max: 10, step: 1 }),
    },
  },
  friend: {
    arc: ranged(8 * DEGREE, ANGLE),
    /** The least angle from its middle to a colony's, at the start. */
    room: ranged(26 * DEGREE, { ...ANGLE, max: 45 * DEGREE }),
    spared: ranged(100, REWARD),
    injected: ranged(-50, PENALTY),
  },
  dishes: {
    /** How many times faster poison spreads in the hot spring. */
    springPoison: ranged(1.6, { min: 0.1, max: 9 }),
    spin: ranged(9 * DEGREE, GROWTH),
    glacierPoisonTime: ranged(1.5, SECONDS),
    /** In the hive, growth swings by this share either way. */
    surge: ranged(0.8, { min: 0, max: 1 }),
    surgePeriod: ranged(4, { ...SECONDS, min: 1 }),
  },
  waves: { pause: ranged(2.2, SECONDS), finale: ranged(7, SECONDS) },
  /** World units a second. */
  poisonSpeed: ranged(18, { min: 0, max: 2000 }),
  /** A colony at the limit is worth `steady + daring`. */
  points: {
    steady: ranged(25, REWARD),
    daring: ranged(75, REWARD),
    miss: ranged(-20, PENALTY),
    burst: ranged(-20, PENALTY),
  },
  infection: { perColonySecond: ranged(1, REWARD), perBurst: ranged(100, REWARD) },
  /** These count only where several play. */
  rivals: {
    /** The dish's lives, which all share. */
    lives: ranged(5, { min: 1, max: 100, step: 1 }),
    /** How many colonies sprout in a match, and how many more for each player. */
    colonies: ranged(10, { min: 1, max: 1000, step: 1 }),
    coloniesEach: ranged(10, { min: 0, max: 1000, step: 1 }),
    /** Arc gained each second, on top of the level's. */
    extraGrowth: ranged(1.6 * DEGREE, { ...GROWTH, min: 0.1 * DEGREE }),
    /** Colonies sprout at a pace that keeps this many on the dish, and one more for each player. */
    crowd: ranged(4, { min: 0, max: 12, step: 1 }),
    /** The time between two sproutings varies by up to this share, so that rivals can't just take turns. */
    unevenness: ranged(0.6, { min: 0, max: 0.9 }),
    /** A pipette's refill, as a share of the time in which a colony sprouts for every player. */
    refill: { young: ranged(1.6, { min: 0, max: 4 }), ripe: ranged(0.5, { min: 0, max: 4 }) },
    /** The chance that a colony is of one of the level's uncommon strains. */
    uncommon: ranged(0.15, { min: 0, max: 1 }),
    /** The share of the hive's surge that rivals get, since their pipettes can't hurry. */
    surge: ranged(0.3, { min: 0, max: 1 }),
    poisonTime: ranged(2.5, { min: 0, max: 10, unit: 's' }),
    /** For this long after a colony is taken, a rival who goes for it too pays nothing for the miss. */
    grace: ranged(0.5, { min: 0, max: 10, unit: 's' }),
  },
});

/** The arc that a colony gains each second on this run's level. */
export function growthRate(settings: RunSettings): number {
  const { colony, rivals } = settings.tuning(Tuning);
  const rate = colony.growth + colony.growthPerLevel * (settings.option(options.level) - 1);
  return settings.players === 1 ? rate : rate + rivals.extraGrowth;
}

/** The lives that a run starts with. */
export function startingLives(settings: RunSettings): number {
  const { lives, rivals } = settings.tuning(Tuning);
  return settings.players === 1 ? lives : rivals.lives;
}
