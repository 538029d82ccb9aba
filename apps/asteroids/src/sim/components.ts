import { choice, defineComponent, defineLayers, f64, i32 } from '@playhead/core';

export const layers = defineLayers('ship', 'bullet', 'enemy', 'enemyBullet');

export const Ship = defineComponent('Ship');

/** One of the player's bullets. */
export const Bullet = defineComponent('Bullet');

export const SaucerBullet = defineComponent('SaucerBullet');

/** Kills the ship on contact. */
export const Hazard = defineComponent('Hazard');

export const Asteroid = defineComponent('Asteroid', {
  size: choice('large', 'medium', 'small'),
  /** Seeds its jagged outline, which only the view draws. */
  outline: i32(),
});

export const Saucer = defineComponent('Saucer', { kind: choice('sprayer', 'sniper') });

export const Gun = defineComponent('Gun', { reloadTime: f64(), readyAt: f64() });
