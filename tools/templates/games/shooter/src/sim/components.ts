import { defineComponent, defineEvent, f64, i32 } from '@playhead/core';

export const Ship = defineComponent('Ship');
export const Bolt = defineComponent('Bolt');
export const Bomb = defineComponent('Bomb');

/** `x` and `y` are its place in the formation. */
export const Alien = defineComponent('Alien', { x: f64(), y: f64(), row: i32() });

export const Fired = defineEvent<{ x: number; y: number }>('Fired');
