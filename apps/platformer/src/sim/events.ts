import { defineEvent, type Entity, type Vector } from '@playhead/core';
import type { ShotPlan } from './aliens/shots';
import type { PowerKind, TreasureKind } from './tuning';

export const LevelBegan = defineEvent<{ isRetry: boolean }>('LevelBegan');

export const DoorEntered = defineEvent<{ at: Vector; player: number }>('DoorEntered');

/** A fainted beagle is on its feet again. */
export const Revived = defineEvent<{ beagle: Entity; player: number }>('Revived');

/** A beagle was brought to its partner's side. */
export const Beamed = defineEvent<{ beagle: Entity; player: number }>('Beamed');

export const Collected = defineEvent<{ kind: TreasureKind | 'heart'; at: Vector; player: number }>(
  'Collected',
);

export type Kill = 'stomp' | 'dash' | 'bark';
export const EnemyKilled = defineEvent<{ enemy: Entity; by: Kill; player: number }>('EnemyKilled');

/** A dash met a ram's armour. */
export const Clanged = defineEvent<{ at: Vector; player: number }>('Clanged');

export const Sprang = defineEvent<{ at: Vector; player: number }>('Sprang');

export const PowerGained = defineEvent<{ kind: PowerKind; at: Vector; player: number }>(
  'PowerGained',
);

export const ShieldBroke = defineEvent<{ at: Vector; player: number }>('ShieldBroke');

/** An alien or the boss is about to attack. */
export const AlienStirred = defineEvent<{ at: Vector }>('AlienStirred');

export const ShotFired = defineEvent<{ kind: ShotPlan['kind']; at: Vector; player?: number }>(
  'ShotFired',
);

export const ShotEnded = defineEvent<{ at: Vector }>('ShotEnded');

export const BossLanded = defineEvent<{ at: Vector }>('BossLanded');

export const BossHit = defineEvent<{ boss: Entity; at: Vector; isBeaten: boolean; player: number }>(
  'BossHit',
);
