import { atan2, type Bot, Position, type ReadonlyWorld, TICKS_PER_SECOND } from '@playhead/core';
import { type Shot, SOLUTIONS } from './bot/shots';
import type { actions } from './sim/actions';
import { Barrier, Enemy, Projectile, Restless, Splits } from './sim/components';
import { PASS_SECONDS } from './sim/format/geometry';
import { Reload, Round, shotsTaken } from './sim/round';
import { aimFor, slingOf, topSpeed } from './sim/sling';
import type { SlingshotStatus } from './sim/status';
import { Tuning } from './sim/tuning';

const DEGREE = Math.PI / 180;
/** It draws the sling back over this many ticks, as a person would. */
const DRAW_TICKS = 30;
const HOLD_TICKS = 12;
const PATIENCE_SECONDS = 0.3;

/** A full-power lob at the first enemy, for when the stored shots have run out. */
function lobAtEnemy(world: ReadonlyWorld): Shot {
  const { x, y } = world.get(world.query(Enemy)[0], Position);
  const sling = slingOf(world);
  const { gravity } = world.tuning(Tuning);
  const [across, up] = [x - sling.x, sling.y - y];
  const squared = topSpeed(world) * topSpeed(world);
  const reach = squared * squared - gravity * (gravity * across * across + 2 * up * squared);
  const elevation = atan2(squared + Math.sqrt(Math.max(0, reach)), gravity * across);
  return { degrees: elevation / DEGREE, power: 1 };
}

/** Whether the barriers, fliers and sails, if any, are where they began. */
function isOnBeat(world: ReadonlyWorld): boolean {
  const isStill = world.first(Barrier) === undefined && world.first(Restless) === undefined;
  return isStill || world.tick % (2 * PASS_SECONDS * TICKS_PER_SECOND) === 0;
}

/**
 * Makes a player that waits for calm and plays the level's stored solution, or the shots that it is
 * given. A player's number changes nothing, since the game is for one.
 */
export function createBot(
  given: number | readonly Shot[] = 0,
): Bot<typeof actions, SlingshotStatus> {
  const shots = typeof given === 'number' ? undefined : given;
  let drawn = 0;
  return (sim) => {
    const { world } = sim;
    const { level, canShoot, loaded, projectiles, enemies, isCustom } = sim.status();
    const plan = shots ?? (isCustom ? [] : SOLUTIONS[level - 1]);
    const taken = shotsTaken(world);
    const splitter = world.first(Splits);
    const splitAfter = plan[taken - 1]?.splitAfter ?? Infinity;
    if (splitter !== undefined && world.get(splitter, Projectile).age >= splitAfter) {
      return { special: true };
    }
    // A thing on a rope can swing for a long time, so it waits only until the sling's own wait is over.
    const hasWaited = taken > 0 && world.timeLeft(Reload) === 0;
    const isCalm =
      projectiles === 0 && (hasWaited || world.resource(Round).calm >= PATIENCE_SECONDS);
    if (!canShoot || enemies === 0 || !(isCalm || loaded)) return {};
    drawn = loaded ? drawn + 1 : 0;
    const shot = plan[taken] ?? lobAtEnemy(world);
    const aim = aimFor(world, shot.degrees * DEGREE, shot.power * Math.min(1, drawn / DRAW_TICKS));
    return { aim, pull: drawn < DRAW_TICKS + HOLD_TICKS || !isOnBeat(world) };
  };
}
