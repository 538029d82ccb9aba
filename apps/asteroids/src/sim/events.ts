import { defineEvent, type Entity } from '@playhead/core';
import type { PickupKind } from './components';

export const Fired = defineEvent<{ by: Entity }>('Fired');

export const ShipArrived = defineEvent<{ ship: Entity }>('ShipArrived');

export const SaucerArrived = defineEvent<{ saucer: Entity }>('SaucerArrived');

export const PickedUp = defineEvent<{ ship: Entity; kind: PickupKind; player: number }>('PickedUp');

export const ShieldBroke = defineEvent<{ ship: Entity; player: number }>('ShieldBroke');

export const LifeWon = defineEvent<{ player: number }>('LifeWon');

export const BonusPaid = defineEvent<{ points: number; player: number }>('BonusPaid');

/** `player` is whoever set it off, if anyone did. */
export const Detonated = defineEvent<{ blast: Entity; player?: number }>('Detonated');

export const StormWarned = defineEvent<{ storm: Entity }>('StormWarned');

export const StormBroke = defineEvent<{ storm: Entity }>('StormBroke');

/** A boss has arrived, or has moved on to its next phase. */
export const BossRoared = defineEvent<{ boss: Entity }>('BossRoared');
