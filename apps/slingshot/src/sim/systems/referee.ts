import { addScore, hypot, Velocity, type World, without } from '@playhead/core';
import { Body } from '@playhead/physics';
import { Balloon, Barrier, Enemy, Laser } from '../components';
import { Ended } from '../events';
import { levelOf } from '../levels/levels';
import { Curtain, Deadline, introSeconds, Round } from '../round';
import { slingOf } from '../sling';
import { Tuning } from '../tuning';

export function openRound(world: World): void {
  const { total, special } = world.tuning(Tuning).ammo;
  const { special: kind = 'basic' } = levelOf(world);
  const round = world.resource(Round);
  round.ammo = Array.from({ length: total }, (_, i) => (i < special ? kind : 'basic'));
  world.startTimer(Curtain, introSeconds(world));
}

export function timeCalm(world: World): void {
  const { calmSpeed } = world.tuning(Tuning).round;
  const { x, y } = world.store(Velocity);
  const round = world.resource(Round);
  const isBusy =
    world.first(Balloon) !== undefined ||
    world.first(Laser) !== undefined ||
    world.query(Body, without(Barrier)).some((body) => hypot(x[body], y[body]) > calmSpeed);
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
