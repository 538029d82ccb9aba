import { axis, button, option } from '@playhead/core';

export const actions = { move: axis(), jump: button(), dash: button(), reset: button() };

export const options = { level: option({ min: 1, max: 50 }) };
