import { collision, defineGame, movement, pooling, type World } from '@playhead/core';
import { actions } from './actions';
import { invariants } from './invariants';
import { ObstaclePrefab, OrbPrefab, SpherePrefab } from './prefabs';
import { status } from './status';
import { blast, jump } from './systems/abilities';
import { extendRoad, recycleRows, startRoad } from './systems/build-road';
import { applyCheats } from './systems/cheats';
import { haltWreck, roll, steer } from './systems/drive';
import { collectOrbs, crash, scoreJumps } from './systems/meet-rows';
import { Tuning } from './tuning';

function startRun(world: World): void {
  world.spawn(SpherePrefab);
  startRoad(world);
}

/** Infinite Runner: a sphere on an endless road of three lanes. */
export const game = defineGame({
  id: 'runner',
  actions,
  tuning: Tuning,
  capacity: 512,
  plugins: [
    pooling([
      [ObstaclePrefab, 14],
      [OrbPrefab, 8],
    ]),
    movement(),
    collision(),
  ],
  setup: startRun,
  systems: {
    prepare: [extendRoad],
    control: [applyCheats, steer, roll, jump, blast],
    react: [crash, collectOrbs, scoreJumps],
    settle: [recycleRows, haltWreck],
  },
  status,
  invariants,
});
