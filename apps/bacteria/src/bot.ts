import {
  type Bot,
  createRandom,
  type Entity,
  lerp,
  Position,
  type ReadonlyWorld,
  TICKS_PER_SECOND,
  type Vector,
} from '@playhead/core';
import { actions } from './sim/actions';
import { crustsOf } from './sim/colonies';
import { Colony, Cracked, Doses } from './sim/components';
import { forecastBursts } from './sim/forecast';
import { REFILLS } from './sim/rivals';
import { hasShell } from './sim/strains';
import { growthRate, Tuning } from './sim/tuning';

/** Seconds from one injection to the next: about the best that a person can keep up. */
const RELOAD = 0.6;

/** It sizes up the dish ten times a second. */
const TICKS_PER_LOOK = 6;

/** How much of the way to its target the pipette moves in a tick. */
const GLIDE = 0.15;

/** Among rivals it draws its nerve anew for each colony: how many seconds before the burst it strikes. */
const NERVE = { min: 0.25, max: 1.6 };

/** How far ahead a rival looks for the next colony to burst, in seconds. */
const RIVAL_HORIZON = 4;

/** Each injection that is needed within `horizon` seconds, and by when: the soonest first. */
export function injectionsDue(world: ReadonlyWorld, horizon: number): [Entity, number][] {
  const due = forecastBursts(world, horizon);
  const escapeArc = world.tuning(Tuning).strains.golden.arc;
  for (const { entity, strain, arc } of crustsOf(world)) {
    const seconds = (escapeArc - arc) / growthRate(world);
    if (strain === 'golden' && seconds <= horizon && !due.has(entity)) due.set(entity, seconds);
  }
  // Of those that will burst together, a shell that is open comes first, and one that is whole last.
  const effort = (colony: Entity): number =>
    world.has(colony, Cracked) ? 0 : hasShell(world, colony) || world.has(colony, Doses) ? 2 : 1;
  return [...due]
    .sort((a, b) => a[1] - b[1] || effort(a[0]) - effort(b[0]))
    .flatMap((job) => (hasShell(world, job[0]) ? [job, job] : [job]));
}

/**
 * A patient player. It waits for as long as it could still deal with every colony in turn, each
 * `margin` seconds before it bursts.
 */
function createLoner(margin: number): Bot<typeof actions> {
  let readyAt = 0;
  let target: Vector = { x: 0, y: 0 };

  function isInjectionDue(world: ReadonlyWorld): boolean {
    // The extra second gives the pipette time to get there.
    const colonies = world.query(Colony);
    const shells = colonies.filter((colony) => hasShell(world, colony));
    const horizon = margin + RELOAD * (colonies.length + shells.length) + 1;
    const queue = injectionsDue(world, horizon);
    if (queue.length === 0) return false;
    const [[mostUrgent]] = queue;
    target = world.get(mostUrgent, Position);
    return queue.some(([, seconds], place) => seconds <= margin + place * RELOAD);
  }

  return ({ world, tick }) => {
    if (tick % TICKS_PER_LOOK === 0 && isInjectionDue(world) && tick >= readyAt) {
      readyAt = tick + Math.round(RELOAD * TICKS_PER_SECOND);
      return { aim: target, inject: true };
    }
    return { aim: glide(world.input.point(actions.aim), target) };
  };
}

/** Hovers over the ripest colony, and takes it when its nerve fails, unless a rival's fails first. */
function createRival(player: number): Bot<typeof actions> {
  const random = createRandom(player, 'nerve');
  let prey: { id: number; nerve: number } | undefined;
  let target: Vector = { x: 0, y: 0 };

  function isInjectionDue(world: ReadonlyWorld): boolean {
    const refill = world.timeLeft(REFILLS[player]);
    const next = injectionsDue(world, RIVAL_HORIZON).find(([, seconds]) => seconds > refill);
    if (!next) return false;
    const [colony, seconds] = next;
    const { id } = world.get(colony, Colony);
    if (prey?.id !== id) prey = { id, nerve: random.range(NERVE.min, NERVE.max) };
    target = world.get(colony, Position);
    return refill === 0 && seconds <= prey.nerve + (hasShell(world, colony) ? RELOAD : 0);
  }

  return ({ world, tick }) => {
    const aim = glide(world.inputOf(player).point(actions.aim), target);
    const isLooking = tick % TICKS_PER_LOOK === player;
    return isLooking && isInjectionDue(world) ? { aim: target, inject: true } : { aim };
  };
}

/** Makes the bot for a player's number. For a lone player it takes a `margin` in seconds instead. */
export function createBot(given: number | { margin?: number } = 0): Bot<typeof actions> {
  const { player = 0, margin = 0.5 } =
    typeof given === 'number' ? { player: given } : { margin: given.margin };
  const loner = createLoner(margin);
  const rival = createRival(player);
  return (sim) => (sim.world.players === 1 ? loner(sim) : rival(sim));
}

function glide(from: Vector, to: Vector): Vector {
  return { x: lerp(from.x, to.x, GLIDE), y: lerp(from.y, to.y, GLIDE) };
}
