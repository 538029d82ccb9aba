// Every winner shoots the same rocks, so it is the bonus that tells a good run from a poor one.

import {
  addScore,
  Died,
  defineResource,
  LifeLost,
  livesOf,
  Position,
  type ReadonlyWorld,
  Wave,
  WaveCleared,
  type World,
} from '@playhead/core';
import { Boss } from '../components';
import { BonusPaid } from '../events';
import { shipOf } from '../players';
import { Campaign, planOf } from '../sectors';
import { Tuning } from '../tuning';

/** A team shares it. */
export const Bonus = defineResource('Bonus', {
  /** What multiplies the current wave's bonus. */
  multiplier: 1,
  /** The last wave in which a ship was lost. */
  lossWave: 0,
  /** The last wave that was paid for, and the two factors of what it paid. */
  paidWave: 0,
  paidPoints: 0,
  paidMultiplier: 1,
});

function secondsAllowed(world: ReadonlyWorld): number {
  const { seconds, bossSeconds } = world.tuning(Tuning).bonus;
  return planOf(world).isBoss ? bossSeconds : seconds;
}

/** How much of the current wave's bonus is left, from 1 to 0. Once it is paid, the next is full. */
export function bonusLeft(world: ReadonlyWorld): number {
  if (world.resource(Bonus).paidWave === world.resource(Wave).number) return 1;
  const spent = world.time - world.resource(Campaign).waveBeganAt;
  return Math.max(0, 1 - spent / secondsAllowed(world));
}

export function breakStreak(world: World): void {
  if (world.events(LifeLost).length === 0) return;
  Object.assign(world.resource(Bonus), { multiplier: 1, lossWave: world.resource(Wave).number });
}

/** A boss's wave is won by the last hit on the boss, whatever rocks are left. */
function isWaveWon(world: ReadonlyWorld): boolean {
  if (!planOf(world).isBoss) return world.events(WaveCleared).length > 0;
  return world.events(Died).some(({ entity }) => world.has(entity, Boss));
}

/** Pays everyone who is still in the run for the seconds to spare. */
export function payBonus(world: World): void {
  if (!isWaveWon(world)) return;
  const { perSecond, mostMultiplier } = world.tuning(Tuning).bonus;
  const bonus = world.resource(Bonus);
  const wave = world.resource(Wave).number;
  bonus.paidPoints = perSecond * Math.ceil(bonusLeft(world) * secondsAllowed(world));
  bonus.paidMultiplier = bonus.multiplier;
  bonus.paidWave = wave;
  if (bonus.lossWave !== wave) bonus.multiplier = Math.min(mostMultiplier, bonus.multiplier + 1);

  const points = bonus.paidPoints * bonus.paidMultiplier;
  if (points === 0) return;
  for (let player = 0; player < world.players; player++) {
    if (livesOf(world, player) === 0) continue;
    const ship = shipOf(world, player);
    addScore(world, points, ship ? world.get(ship, Position) : undefined, player);
    world.emit(BonusPaid, { points, player });
  }
}
