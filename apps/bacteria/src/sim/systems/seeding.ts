import { modulo, Position, TAU, type World } from '@playhead/core';
import { crustsOf, onRim } from '../colonies';
import { Friend } from '../components';
import { levelOf, uncommonStrains } from '../levels';
import { spawnColony } from '../strains';
import { Tuning } from '../tuning';
import { roomiestAngle } from './sprouting';

/** Puts a wave at random places on the rim, no two closer than `spacing`, and friends with more room. */
export function seedColonies(world: World): void {
  const { colony, friend } = world.tuning(Tuning);
  const { friends = 0 } = levelOf(world);
  const { spacing, startArc } = colony;
  const count = colony.count + friends;
  const extra = Math.max(0, friend.room - spacing);
  const random = world.random();
  // Scatter them round a circle that lacks the gaps, then put a gap back after each.
  const turn = random.angle();
  const free = TAU - count * spacing - 2 * friends * extra;
  const scattered = Array.from({ length: count }, () => random.range(0, free));

  const angles: number[] = [];
  let placed = 0;
  for (const [gaps, offset] of scattered.sort((a, b) => a - b).entries()) {
    const angle = turn + offset + gaps * spacing + 2 * placed * extra;
    if (placed < friends && gaps >= Math.floor((placed * count) / friends)) {
      const middle = modulo(angle + extra, TAU);
      world.spawn(Friend({ angle: middle, arc: friend.arc }), Position(onRim(middle)));
      placed++;
    } else {
      angles.push(modulo(angle, TAU));
    }
  }

  const strains = uncommonStrains(world);
  random.shuffled(angles).forEach((angle, age) => {
    spawnColony(world, strains.at(age) ?? 'common', { angle, arc: startArc });
  });
}

/** The queen's brood appears in the widest gaps, until the dish has a full wave. */
export function seedBrood(world: World): void {
  const { colony, strains } = world.tuning(Tuning);
  const count = Math.min(strains.queen.brood, colony.count - crustsOf(world).length);
  for (let born = 0; born < count; born++) {
    const strain = world.random().pick(['common', ...uncommonStrains(world)] as const);
    spawnColony(world, strain, { angle: roomiestAngle(world), arc: colony.startArc });
  }
}

/** The last wave of all: the queen, who as the oldest consumes whatever she touches. */
export function seedQueen(world: World): void {
  const { arc } = world.tuning(Tuning).strains.queen;
  spawnColony(world, 'queen', { angle: world.random().angle(), arc });
  seedBrood(world);
}
