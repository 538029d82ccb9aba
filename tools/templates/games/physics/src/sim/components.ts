import { defineComponent, defineEvent, defineResource, defineTimer, i32 } from '@playhead/core';

export const Ball = defineComponent('Ball');
export const Block = defineComponent('Block', { row: i32() });
export const Island = defineComponent('Island');

export const Shots = defineResource('Shots', { taken: 0 });

/** Runs for a while after each shot. */
export const Settling = defineTimer('Settling');

export const Fired = defineEvent<{ x: number; y: number }>('Fired');
