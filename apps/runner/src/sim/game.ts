import {
  collision,
  defineGame,
  movement,
  pooling,
  type System,
  since,
  type World,
} from '@playhead/core';
import { actions } from './actions';
import { invariants } from './invariants';
import { ObstaclePrefab, OrbPrefab, SpherePrefab } from './prefabs';
import { setsRecord, status } from './status';
import { blast, bounceOffSprings, jump, rememberJump } from './systems/abilities';
import { extendRoad, recycleRows, startRoad } from './systems/build-road';
import { applyCheats } from './systems/cheats';
import { haltWreck, roll, steer } from './systems/drive';
import { keepTally, passGates } from './systems/journey';
import { collectOrbs, crash, scoreJumps } from './systems/meet-rows';
import { noteThreats, rewardNearMisses } from './systems/near-misses';
import { moveRows } from './systems/twist-rows';
import { Tuning } from './tuning';

function sinceRules2(...systems: System[]): System[] {
  return systems.map((system) => since({ rules: 2 }, system));
}

function startRun(world: World): void {
  world.spawn(SpherePrefab);
  startRoad(world);
}

/** Infinite Runner: a sphere on an endless road of three lanes. */
export const game = defineGame({
  id: 'runner',
  rules: 2,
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
    prepare: [extendRoad, ...sinceRules2(moveRows)],
    control: [
      applyCheats,
      steer,
      roll,
      ...sinceRules2(bounceOffSprings, rememberJump),
      jump,
      blast,
    ],
    react: [
      crash,
      collectOrbs,
      scoreJumps,
      ...sinceRules2(noteThreats, rewardNearMisses, passGates, keepTally),
    ],
    settle: [recycleRows, haltWreck],
  },
  status,
  setsRecord,
  boards: { daily: true },
  invariants,
});
