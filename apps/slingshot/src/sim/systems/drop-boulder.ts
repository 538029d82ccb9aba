import { Position, Spin, type World } from '@playhead/core';
import { actions } from '../actions';
import { Projectile } from '../components';
import { BoulderDropped } from '../events';
import { levelOf } from '../levels/levels';
import { Boulder } from '../prefabs';
import { Round } from '../round';
import { SLING_X } from '../sling';
import { Tuning } from '../tuning';

/** Lindsay-Mode. */
export function dropBoulder(world: World): void {
  const round = world.resource(Round);
  if (round.stage !== 'play' || !world.input.pressed(actions.boulder)) return;
  const { radius, height, most } = world.tuning(Tuning).boulder;
  const { kind, age } = world.store(Projectile);
  const boulders = world.query(Projectile).filter((entity) => kind[entity] === 'boulder');
  if (boulders.length >= most) world.despawn(boulders.reduce((a, b) => (age[b] > age[a] ? b : a)));
  const random = world.random('boulders');
  const at = { x: random.range(2 * SLING_X + radius, levelOf(world).width - radius), y: -height };
  world.spawn(Boulder, Position(at), Spin({ speed: random.range(-2, 2) }));
  round.usedBoulder = true;
  world.emit(BoulderDropped, { at });
}
