import { defineComponent, defineResource, f64 } from '@playhead/core';

/** `x` and `y` are where it comes back after a fall. */
export const Hero = defineComponent('Hero', { x: f64(), y: f64() });

/** It paces `range` to each side of `x`. */
export const Slime = defineComponent('Slime', { x: f64(), range: f64() });

export const Coin = defineComponent('Coin');
export const Flag = defineComponent('Flag');

export const Goal = defineResource('Goal', { isReached: false });
