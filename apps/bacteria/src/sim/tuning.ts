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
    growthPerLevel: ranged(0.2 * DEGREE, GROWTH),
    burstArc: ranged(30 * DEGREE, { ...ANGLE, min: DEGREE }),
    warningTime: ranged(2.5, { min: 0, max: 30, unit: 's' }),
  },
  /** How far from a crust an injection still hits: towards the centre, outside, and sideways. */
  reach: {
    inward: ranged(95, DEPTH),
    outward: ranged(45, DEPTH),
    along: ranged(5 * DEGREE, ANGLE),
  },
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
});

/** The arc that a colony gains each second on this run's level. */
export function growthRate(settings: RunSettings): number {
  const { growth, growthPerLevel } = settings.tuning(Tuning).colony;
  return growth + growthPerLevel * (settings.option(options.level) - 1);
}
