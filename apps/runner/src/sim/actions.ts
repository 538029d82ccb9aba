import { button } from '@playhead/core';

/** What the player can do. The last five are cheats. */
export const actions = {
  left: button(),
  right: button(),
  jump: button(),
  special: button(),
  healthUp: button(),
  healthDown: button(),
  abilityUp: button(),
  abilityDown: button(),
  invincible: button(),
};
