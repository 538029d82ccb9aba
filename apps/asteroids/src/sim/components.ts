import { choice, defineComponent, defineLayers, f64, flag, i32, since } from '@playhead/core';

export const layers = defineLayers('ship', 'bullet', 'enemy', 'enemyBullet');

export const Ship = defineComponent('Ship');

/** One of the player's bullets. */
export const Bullet = defineComponent('Bullet');

export const SaucerBullet = defineComponent('SaucerBullet');

/** Kills the ship on contact. */
export const Hazard = defineComponent('Hazard');

const ROCK_KINDS = ['stone', 'ice', 'explosive', 'armoured', 'magnetic'] as const;
export type RockKind = (typeof ROCK_KINDS)[number];

export const Asteroid = defineComponent('Asteroid', {
  size: choice('large', 'medium', 'small'),
  /** Seeds its jagged outline, which only the view draws. */
  outline: i32(),
  kind: since({ rules: 2 }, choice(...ROCK_KINDS)),
});

export const Saucer = defineComponent('Saucer', { kind: choice('sprayer', 'sniper') });

export const Gun = defineComponent('Gun', { reloadTime: f64(), readyAt: f64() });

export const PICKUP_KINDS = ['spread', 'shield', 'bomb', 'beam'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

export const Pickup = defineComponent('Pickup', {
  kind: choice(...PICKUP_KINDS),
  /** The one that introduces its kind, which the player is told about. */
  isNew: flag(),
});

/** Takes the place of a ship's plain gun for a while. */
export const Weapon = defineComponent('Weapon', { kind: choice('spread', 'beam'), endsAt: f64() });

/** Takes one hit for its ship. */
export const Shield = defineComponent('Shield');

/** One shot of the piercing beam, placed by its middle. It does its damage as it is fired. */
export const Beam = defineComponent('Beam');

/** A ring that spreads from a place, and destroys what it covers. */
export const Blast = defineComponent('Blast', {
  /** Only a rock's harms ships. */
  source: choice('rock', 'bomb', 'boss'),
  /** Until this time it is only a warning. */
  startsAt: f64(),
  radius: f64(),
  reach: f64(),
  hasHitBoss: flag(),
});

const STORM_KINDS = ['comets', 'gale', 'flare', 'well'] as const;
export type StormKind = (typeof STORM_KINDS)[number];

/** A sector's hazard. Until it starts it is only a warning. */
export const Storm = defineComponent('Storm', {
  kind: choice(...STORM_KINDS),
  startsAt: f64(),
  endsAt: f64(),
  hasStarted: flag(),
});

export const Comet = defineComponent('Comet');

export const Boss = defineComponent('Boss', {
  sector: i32(),
  phase: i32(),
  state: choice('arriving', 'circling', 'aiming', 'charging', 'dying'),
  /** When the state ends or, while it circles, when it next attacks. */
  actsAt: f64(),
  /** How many attacks it has made in this phase. */
  attacks: i32(),
  /** How far round the arena it has come, in radians. */
  orbit: f64(),
  /** The direction of its charge. */
  aim: f64(),
});

/** Circles the boss, and stops shots. `slot` is its place in the ring, in radians. */
export const Guard = defineComponent('Guard', { slot: f64() });
