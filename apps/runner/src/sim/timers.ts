import { defineTimer } from '@playhead/core';

/** Each runs for a moment after its move was refused, while the HUD says why. */
export const refusals = {
  jump: defineTimer('JumpRefused'),
  special: defineTimer('SpecialRefused'),
};
