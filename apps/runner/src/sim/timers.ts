import { defineTimer } from '@playhead/core';

/** Each runs for a moment after its move was refused, while the HUD says why. */
export const refusals = {
  jump: defineTimer('JumpRefused'),
  special: defineTimer('SpecialRefused'),
};

/** Runs while a press of Jump, made in the air, waits for the ground. */
export const earlyJump = defineTimer('EarlyJump');

/** Runs after the special, so that a double tap fires it once. */
export const recharging = defineTimer('Recharging');

/** Runs while a star doubles the score. */
export const doubling = defineTimer('Doubling');
