import { defineTuning, option, type RunSettings } from '@playhead/core';

const DEGREE = Math.PI / 180;

/** The dish is centred on the origin. Its size is fixed, because the art is drawn to it. */
export const DISH_RADIUS = 300;

/** What is chosen before a run starts. */
export const options = { level: option({ min: 1, max: 20 }) };

/** Every number that shapes the game. Angles are in radians, times in seconds. */
export const Tuning = defineTuning({
  lives: 2,
  colony: {
    count: 10,
    startArc: 4 * DEGREE,
    /** The least angle between two middles at the start. */
    spacing: 10 * DEGREE,
    /** Arc gained each second on level 1, and how much more on each later level. */
    growth: 1.6 * DEGREE,
    growthPerLevel: 0.2 * DEGREE,
    burstArc: 30 * DEGREE,
    warningTime: 2.5,
  },
  /** How far from a crust an injection still hits: towards the centre, outside, and sideways. */
  reach: { inward: 95, outward: 45, along: 5 * DEGREE },
  /** World units a second. */
  poisonSpeed: 18,
  /** A colony at the limit is worth `steady + daring`. */
  points: { steady: 25, daring: 75, miss: -20, burst: -20 },
  infection: { perColonySecond: 1, perBurst: 100 },
});

/** The arc that a colony gains each second on this run's level. */
export function growthRate(settings: RunSettings): number {
  const { growth, growthPerLevel } = settings.tuning(Tuning).colony;
  return growth + growthPerLevel * (settings.option(options.level) - 1);
}
