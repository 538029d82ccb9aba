import { atan2, defineTimer, modulo, Position, TAU, type World } from '@playhead/core';
import { type Arc, chainsOf } from '../arcs';
import { crustsOf } from '../colonies';
import { Poison } from '../components';
import { poisonSpeedOf } from '../dishes';
import { type Strain, uncommonStrains } from '../levels';
import { coloniesToCome, Sprouted, sproutInterval } from '../rivals';
import { spawnColony } from '../strains';
import { DISH_RADIUS, growthRate, Tuning } from '../tuning';

const NextSprout = defineTimer('NextSprout');

/** A match opens with this many colonies, as if they had sprouted in turn. */
const HEAD_START = 3;

/** How far from the middle of its gap a colony may sprout, as a share of the gap. */
const SCATTER = 0.1;

/** The stretches of rim that have a colony, or that poison will reach before it fades, in order. */
function takenArcs(world: World): Arc[] {
  const { rivals } = world.tuning(Tuning);
  const arc = (2 * poisonSpeedOf(world) * rivals.poisonTime) / DISH_RADIUS;
  const { x, y } = world.store(Position);
  const poisoned = world.query(Poison).map((ring) => ({ angle: atan2(y[ring], x[ring]), arc }));
  return chainsOf<Arc>([...crustsOf(world), ...poisoned]).sort((a, b) => a.angle - b.angle);
}

/** A direction near the middle of the widest stretch of clean rim. */
export function roomiestAngle(world: World): number {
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

function pickStrain(world: World): Strain {
  const strains = uncommonStrains(world);
  const random = world.random();
  const isUncommon = strains.length > 0 && random.chance(world.tuning(Tuning).rivals.uncommon);
  return isUncommon ? random.pick(strains) : 'common';
}

function sprout(world: World, age: number): void {
  if (coloniesToCome(world) === 0) return;
  const angle = roomiestAngle(world);
  const arc = world.tuning(Tuning).colony.startArc + growthRate(world) * age;
  const turn = world.resource(Sprouted).count++;
  const strain = pickStrain(world);
  spawnColony(world, strain, { angle, arc, id: world.rules < 2 ? turn : undefined });
  const { unevenness } = world.tuning(Tuning).rivals;
  // One that will divide needs two doses, so the pipettes get twice the time to refill.
  const turns = strain === 'dividing' ? 2 : 1;
  world.startTimer(
    NextSprout,
    turns * sproutInterval(world) * (1 + world.random().range(-unevenness, unevenness)),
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
