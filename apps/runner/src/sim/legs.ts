import type { RunSettings } from '@playhead/core';
import { Tuning } from './tuning';

/** The road runs through these in turn, for ever. One passage through one district is a leg. */
const DISTRICTS = ['strip', 'city', 'forest', 'glacier'] as const;

/** A district's name. */
export type District = (typeof DISTRICTS)[number];

/** What each leg after the first brings to the road. All that came before stay, and are rarer. */
export const NOVELTIES = [
  'slider',
  'faller',
  'overhead',
  'spring',
  'charger',
  'shield',
  'tower',
  'sweeper',
  'star',
  'drifter',
] as const;

/** A kind of obstacle or orb that the first leg doesn't have. */
export type Novelty = (typeof NOVELTIES)[number];

/** The distance at which a leg starts. Legs are numbered from 0. */
export function startOfLeg(settings: RunSettings, leg: number): number {
  const { firstLengths, length } = settings.tuning(Tuning).legs;
  const listed = firstLengths.slice(0, leg);
  return listed.reduce((sum, each) => sum + each, 0) + (leg - listed.length) * length;
}

/** The leg that a distance is in. */
export function legAt(settings: RunSettings, distance: number): number {
  const { firstLengths, length } = settings.tuning(Tuning).legs;
  let left = distance;
  for (const [leg, each] of firstLengths.entries()) {
    if (left < each) return leg;
    left -= each;
  }
  return firstLengths.length + Math.floor(left / length);
}

/** The district that a leg runs through. */
export function districtOf(leg: number): District {
  return DISTRICTS[leg % DISTRICTS.length];
}

/** What a leg brings, if anything is left to bring. */
export function noveltyOf(leg: number): Novelty | undefined {
  return NOVELTIES[leg - 1];
}
