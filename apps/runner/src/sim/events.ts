import { defineEvent, type Entity } from '@playhead/core';
import type { Gift } from './components';

/** The sphere set off for the next lane: -1 is left, 1 right. */
export const Steered = defineEvent<{ direction: number }>('Steered');

/** The sphere left the ground. */
export const Jumped = defineEvent('Jumped');

/** The sphere hit an obstacle, which broke. */
export const Crashed = defineEvent<{ obstacle: Entity; damage: number }>('Crashed');

/** The sphere took an orb. */
export const Collected = defineEvent<{ orb: Entity; gives: Gift }>('Collected');

/** The special ability destroyed these obstacles. */
export const Blasted = defineEvent<{ obstacles: readonly Entity[] }>('Blasted');

/** A move did not happen, for want of ability points. */
export const Refused = defineEvent<{ move: 'jump' | 'special' }>('Refused');

/** The sphere left an obstacle behind, untouched. */
export const Passed = defineEvent<{ obstacle: Entity; way: 'over' | 'under' | 'round' }>('Passed');

/** The sphere swerved at the last moment. When `count` reaches `needed`, it gained an ability point. */
export const NearlyHit = defineEvent<{ obstacle: Entity; count: number; needed: number }>(
  'NearlyHit',
);

/** A spring threw the sphere into the air. */
export const Sprang = defineEvent('Sprang');

/** The shield took a hit, and is gone. */
export const ShieldBroke = defineEvent('ShieldBroke');

/** The sphere went through the gate at the start of a leg. */
export const LegReached = defineEvent<{ leg: number }>('LegReached');
