import { defineEvent, type Entity, type Vector } from '@playhead/core';
import type { TreasureKind } from './tuning';

export const LevelBegan = defineEvent<{ isRetry: boolean }>('LevelBegan');

export const DoorEntered = defineEvent<{ at: Vector }>('DoorEntered');

/** A fainted beagle is on its feet again. */
export const Revived = defineEvent<{ beagle: Entity }>('Revived');

/** A beagle was brought to its partner's side. */
export const Beamed = defineEvent<{ beagle: Entity }>('Beamed');

export const Collected = defineEvent<{ kind: TreasureKind | 'heart'; at: Vector }>('Collected');

export const EnemyKilled = defineEvent<{ enemy: Entity; by: 'stomp' | 'dash' }>('EnemyKilled');
