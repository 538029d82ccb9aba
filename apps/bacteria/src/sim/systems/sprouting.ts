import { atan2, defineTimer, modulo, Position, TAU, type World } from '@playhead/core';
import { type Arc, chainsOf } from '../arcs';
import { crustsOf, onRim } from '../colonies';
import { Colony, Poison } from '../components';
import { NewColony } from '../prefabs';
import { coloniesToCome, Sprouted, sproutInterval } from '../rivals';
import { DISH_RADIUS, growthRate, Tuning } from '../tuning';

const NextSprout = defineTimer('NextSprout');

/** A match opens with this many colonies, as if they had sprouted in turn. */
const HEAD_START = 3;

/** How far from the middle of its gap a colony may sprout, as a share of the gap. */
const SCATTER = 0.1;

/** The stretches of rim that have a colony, or that poison will reach before it fades, in order. */
function takenArcs(world: World): Arc[] {
  const { poisonSpeed, rivals } = world.tuning(Tuning);
  const arc = (2 * poisonSpeed * rivals.poisonTime) / DISH_RADIUS;
  const { x, y } = world.store(Position);
  const poisoned = world.query(Poison).map((ring) => ({ angle: atan2(y[ring], x[ring]), arc }));
  return chainsOf<Arc>([...crustsOf(world), ...poisoned]).sort((a, b) => a.angle - b.angle);
}

/** A direction near the middle of the widest stretch of clean rim. */
function roomiestAngle(world: World): number {
  const random = world.random();
  const taken = takenArcs(world);
  if (taken.length === 0) return random.angle();
  const gaps = taken.map(({ angle, arc }, index) => {
    const next = taken[index + 1] ?? { ...taken[0], angle: taken[0].angle + TAU };
    const start = angle + arc / 2;
    return { start, width: next.angle - next.arc / 2 - start };
  });
  const { start, width } = gaps.reduce((best, gap) => (gap.width > best.width ? gap : best));
  return modulo(start + width * (0.5 + random.range(-SCATTER, SCATTER)), TAU);
}

function sprout(world: World, age: number): void {
  if (coloniesToCome(world) === 0) return;
  const angle = roomiestAngle(world);
  const arc = world.tuning(Tuning).colony.startArc + growthRate(world) * age;
  const id = world.resource(Sprouted).count++;
  world.spawn(NewColony, Colony({ id, angle, arc }), Position(onRim(angle)));
  const { unevenness } = world.tuning(Tuning).rivals;
  world.startTimer(
    NextSprout,
    sproutInterval(world) * (1 + world.random().range(-unevenness, unevenness)),
  );
}

/** Puts a match's first colonies on the rim. */
export function startSprouting(world: World): void {
  for (let turns = HEAD_START - 1; turns >= 0; turns--)
    sprout(world, turns * sproutInterval(world));
}

/** Among rivals, colonies come one at a time. */
export function sproutColonies(world: World): void {
  if (world.timerEnded(NextSprout)) sprout(world, 0);
}
