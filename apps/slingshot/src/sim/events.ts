import { defineEvent, type Entity, type Vector } from '@playhead/core';

export const Loaded = defineEvent<Record<string, never>>('Loaded');
export const PutBack = defineEvent<Record<string, never>>('PutBack');
/** `power` is the share of a full pull. */
export const Launched = defineEvent<{ star: Entity; power: number }>('Launched');
export const Exploded = defineEvent<{ at: Vector; radius: number }>('Exploded');
export const Split = defineEvent<{ at: Vector }>('Split');
export const LockedOn = defineEvent<{ target: Entity }>('LockedOn');
export const Swelled = defineEvent<{ at: Vector }>('Swelled');
export const Dropped = defineEvent<{ at: Vector; count: number }>('Dropped');
export const BoulderDropped = defineEvent<{ at: Vector }>('BoulderDropped');
export const Ended = defineEvent<{ isWon: boolean }>('Ended');
export const RopeCut = defineEvent<{ at: Vector; ends: readonly Vector[] }>('RopeCut');
export const Warped = defineEvent<{ from: Vector; to: Vector }>('Warped');
