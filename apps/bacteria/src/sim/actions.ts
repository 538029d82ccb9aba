import { button, point } from '@playhead/core';

/** All that a player can do. `view/bindings.ts` says which keys and buttons do it. */
export const actions = { aim: point(), inject: button() };
