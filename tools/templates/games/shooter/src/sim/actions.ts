import { axis, button } from '@playhead/core';

export const actions = { move: axis(), fire: button() };
