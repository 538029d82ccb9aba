import { axis, button, option } from '@playhead/core';

export const actions = { turn: axis(), thrust: button(), fire: button(), bomb: button() };

/** `level` is the wave to start at. */
export const options = { level: option({ min: 1, max: 20 }) };
