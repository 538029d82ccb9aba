import { choice, defineComponent, defineResource, f64, flag, i32 } from '@playhead/core';

/** The player. `lane` is the one that it is in or heading for, from 0 on the left. */
export const Sphere = defineComponent('Sphere', {
  lane: i32(1),
  ability: f64(),
  isInvincible: flag(),
});

/** Blocks `lanes` lanes, from `firstLane` rightwards. */
export const Obstacle = defineComponent('Obstacle', {
  firstLane: i32(),
  lanes: i32(1),
  /** The sphere was above it as it went by. */
  wasJumped: flag(),
  isPassed: flag(),
});

/** Gives one point of health or ability. */
export const Orb = defineComponent('Orb', { gives: choice('ability', 'health'), lane: i32() });

/** Anything that lies on the road. */
export const Row = defineComponent('Row');

/** What the road's builder remembers. */
export const Road = defineResource('Road', {
  /** The distance of each row ahead, nearest first, whether or not it has been destroyed. */
  rows: [] as number[],
  nextRow: 0,
  canBeOrb: false,
  /** No ability orb has come since the last three-lane obstacle. */
  owesAbility: false,
});

/** Whether the run has used a cheat. */
export const Cheating = defineResource('Cheating', { hasCheated: false });
