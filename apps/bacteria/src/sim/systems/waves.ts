import { addScore, Lives, Position, Score, type World } from '@playhead/core';
import { crustsOf } from '../colonies';
import { Friend, Poison } from '../components';
import { Cured, Rinsed, Spared } from '../events';
import { levelOf } from '../levels';
import { Tuning } from '../tuning';
import { Cure, Finale, NextWave, Wave, wavesOf } from '../waves';
import { seedColonies, seedQueen } from './seeding';

/** Washes the poison out, so that new colonies have a chance. */
export function rinse(world: World): void {
  for (const ring of world.query(Poison)) world.despawn(ring);
  world.emit(Rinsed, {});
}

/** When the last colony is gone, each friend that is left pays. Then comes a wave, or the end. */
export function finishWave(world: World): void {
  const wave = world.resource(Wave);
  if (world.players > 1 || wave.isCleared || world.resource(Lives).count === 0) return;
  if (crustsOf(world).length > 0) return;
  wave.isCleared = true;

  const { friend, waves } = world.tuning(Tuning);
  for (const entity of world.query(Friend)) {
    if (!world.isAlive(entity)) continue;
    addScore(world, friend.spared, world.get(entity, Position));
    world.despawn(entity);
    world.emit(Spared, { friend: entity });
  }

  if (wave.number < wavesOf(world)) {
    rinse(world);
    world.startTimer(NextWave, waves.pause);
  } else if (levelOf(world).hasQueen && world.resource(Score).points >= 0) {
    rinse(world);
    world.resource(Cure).isFound = true;
    world.startTimer(Finale, waves.finale);
    world.emit(Cured, {});
  }
}

/** Seeds the dish again after the pause. */
export function startWave(world: World): void {
  if (!world.timerEnded(NextWave)) return;
  const wave = world.resource(Wave);
  wave.number++;
  wave.isCleared = false;
  if (levelOf(world).hasQueen && wave.number === wavesOf(world)) seedQueen(world);
  else seedColonies(world);
}
