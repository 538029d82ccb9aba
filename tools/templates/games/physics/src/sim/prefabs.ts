import { definePrefab, Position } from '@playhead/core';
import { Body, BoxShape, CircleShape } from '@playhead/physics';
import { Ball, Block, Island } from './components';
import { Tuning } from './tuning';

export const BallPrefab = definePrefab('Ball', (settings) => {
  const { radius, density, bounce } = settings.tuning(Tuning).ball;
  return [Ball, Body({ density, bounce }), CircleShape({ radius })];
});

export const BlockPrefab = definePrefab('Block', (settings) => {
  const { size, friction } = settings.tuning(Tuning).block;
  return [Block, Body({ friction }), BoxShape({ width: size, height: size })];
});

export const IslandPrefab = definePrefab('Island', (settings) => {
  const { x, y, width, height } = settings.tuning(Tuning).island;
  return [Island, Body({ kind: 'static' }), BoxShape({ width, height }), Position({ x, y })];
});
