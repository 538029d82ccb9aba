import { choice, defineComponent, defineResource, f64, flag, i32, since } from '@playhead/core';

const RULES_2 = { rules: 2 };

/** The player. `lane` is the one that it is in or heading for, from 0 on the left. */
export const Sphere = defineComponent('Sphere', {
  lane: i32(1),
  ability: f64(),
  isInvincible: flag(),
  /** The next hit breaks the shield, and does no harm. */
  hasShield: since(RULES_2, flag()),
});

/** Blocks `lanes` lanes, from `firstLane` rightwards. */
export const Obstacle = defineComponent('Obstacle', {
  firstLane: i32(),
  lanes: i32(1),
  /** The sphere was above it as it went by; or below it, if it hangs overhead. */
  wasJumped: flag(),
  isPassed: flag(),
  /** The sphere was a moment away from rolling into it. */
  wasThreat: since(RULES_2, flag()),
});

/** What an orb can give: a point of ability or of health, a shield, or a spell of double score. */
export type Gift = 'ability' | 'health' | 'shield' | 'star';

/** Gives something when it is touched. */
export const Orb = defineComponent('Orb', {
  gives: choice('ability', 'health', 'shield', 'star'),
  lane: i32(),
});

/** Anything that lies on the road. */
export const Row = defineComponent('Row', {
  /** How it differs from a plain one. The other fields are set only where it does. */
  twist: since(
    RULES_2,
    choice(
      'none',
      'slider',
      'faller',
      'overhead',
      'spring',
      'charger',
      'tower',
      'sweeper',
      'drifter',
    ),
  ),
  /** Where the sphere will meet it. */
  distance: since(RULES_2, f64()),
  /** The first lane that a slider or a drifter sets off from, or the lane that a spring is in. */
  otherLane: since(RULES_2, i32()),
});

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

/** The leg that the sphere is in, and the distance of its last crash. */
export const Journey = defineResource('Journey', { leg: 0, crashedAt: 0 });

/** What the run has done so far. */
export const Tally = defineResource('Tally', {
  /** Three-lane obstacles jumped. */
  walls: 0,
  /** Sliding obstacles jumped. */
  sliders: 0,
  /** Hanging obstacles rolled under. */
  ducks: 0,
  nearMisses: 0,
  orbs: 0,
  /** Obstacles destroyed by the special. */
  blasted: 0,
  /** The longest stretch without a crash, in metres. */
  cleanDistance: 0,
});
