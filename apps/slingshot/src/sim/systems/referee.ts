import { addScore, hypot, Velocity, type World, without } from '@playhead/core';
import { Body } from '@playhead/physics';
import { actions } from '../actions';
import { Balloon, Barrier, Enemy, Fuse, Laser, Restless } from '../components';
import { Ended } from '../events';
import { levelOf } from '../levels/levels';
import { Curtain, Deadline, introSeconds, Round, startingAmmo } from '../round';
import { slingOf } from '../sling';
import { Tuning } from '../tuning';

export function openRound(world: World): void {
  world.resource(Round).ammo = [...startingAmmo(world)];
  world.startTimer(Curtain, introSeconds(world));
}

/** A press ends a wide level's tour, and loads nothing. */
export function skipTour(world: World): void {
  const round = world.resource(Round);
  if (round.stage !== 'intro' || !levelOf(world).tour) return;
  if (!world.input.pressed(actions.pull) && !world.input.pressed(actions.special)) return;
  world.stopTimer(Curtain);
  round.stage = 'play';
  round.isPullVoid = true;
}

export function timeCalm(world: World): void {
  const { calmSpeed } = world.tuning(Tuning).round;
  const { x, y } = world.store(Velocity);
  const round = world.resource(Round);
  const isBusy =
    world.first(Balloon) !== undefined ||
    world.first(Fuse) !== undefined ||
    world.first(Laser) !== undefined ||
    world
      .query(Body, without(Barrier), without(Restless))
      .some((body) => hypot(x[body], y[body]) > calmSpeed);
  round.calm = isBusy ? 0 : round.calm + world.dt;
}

function judge(world: World): void {
  const { cheerTime, calmTime, sparePoints } = world.tuning(Tuning).round;
  const round = world.resource(Round);
  round.ticks++;
  if (world.first(Enemy) === undefined) {
    const { x, y } = slingOf(world);
    round.stage = 'cheer';
    round.loaded = null;
    round.cheer = world.random('cheer').range(0, 1);
    if (round.ammo.length > 0) addScore(world, round.ammo.length * sparePoints, { x, y });
    world.startTimer(Curtain, cheerTime);
    world.emit(Ended, { isWon: true });
  } else if (round.ammo.length === 0 && (round.calm >= calmTime || world.timerEnded(Deadline))) {
    round.stage = 'lost';
    world.emit(Ended, { isWon: false });
  }
}

export function referee(world: World): void {
  const round = world.resource(Round);
  if (round.stage === 'play') judge(world);
  else if (world.timerEnded(Curtain)) round.stage = round.stage === 'intro' ? 'play' : 'won';
}
