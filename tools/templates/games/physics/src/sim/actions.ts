import { button, point } from '@playhead/core';

export const actions = { aim: point(), fire: button() };
