import { defineEvent, type Entity } from '@playhead/core';

/** The sphere set off for the next lane: -1 is left, 1 right. */
export const Steered = defineEvent<{ direction: number }>('Steered');

/** The sphere left the ground. */
export const Jumped = defineEvent('Jumped');

/** The sphere hit an obstacle, which broke. */
export const Crashed = defineEvent<{ obstacle: Entity; damage: number }>('Crashed');

/** The sphere took an orb. */
export const Collected = defineEvent<{ orb: Entity; gives: 'ability' | 'health' }>('Collected');

/** The special ability destroyed these obstacles. */
export const Blasted = defineEvent<{ obstacles: readonly Entity[] }>('Blasted');

/** A move did not happen, for want of ability points. */
export const Refused = defineEvent<{ move: 'jump' | 'special' }>('Refused');
