// Rivals share one dish, on which colonies keep sprouting. A pipette is slow to refill, and slowest
// after a young colony. So nobody can take them all, and it pays to strike just before a rival would.

import {
  defineResource,
  defineTimer,
  lerp,
  type ReadonlyWorld,
  type RunSettings,
  scoreOf,
} from '@playhead/core';
import { growthRate, Tuning } from './tuning';

/** Even where colonies burst as they appear, they don't come faster than this, in seconds. */
const SHORTEST_INTERVAL = 0.25;

/** How many colonies have sprouted in a match. */
export const Sprouted = defineResource('Sprouted', { count: 0 });

/** By player: each runs while that player's pipette refills. */
export const REFILLS = [0, 1, 2, 3].map((player) => defineTimer(`Refill ${player}`));

/** Seconds from one colony's sprouting to the next's, on average. */
export function sproutInterval(settings: RunSettings): number {
  const { colony, rivals } = settings.tuning(Tuning);
  const lifetime = (colony.burstArc - colony.startArc) / growthRate(settings);
  return Math.max(SHORTEST_INTERVAL, lifetime / (rivals.crowd + settings.players));
}

/** Seconds from a hit on a colony of this arc until that pipette can inject again. */
export function refillTime(settings: RunSettings, arc: number): number {
  const { colony, rivals } = settings.tuning(Tuning);
  const share = lerp(rivals.refill.young, rivals.refill.ripe, Math.min(1, arc / colony.burstArc));
  return share * settings.players * sproutInterval(settings);
}

/** How many colonies have yet to sprout. A lone player has all of theirs from the start. */
export function coloniesToCome(world: ReadonlyWorld): number {
  if (world.players === 1) return 0;
  const { colonies, coloniesEach } = world.tuning(Tuning).rivals;
  return Math.max(0, colonies + coloniesEach * world.players - world.resource(Sprouted).count);
}

/** Every player's score, by number. */
export function scoresOf(world: ReadonlyWorld): number[] {
  return Array.from({ length: world.players }, (_, player) => scoreOf(world, player));
}
