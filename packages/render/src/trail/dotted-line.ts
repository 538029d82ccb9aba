import { lerp, type Vector } from '@playhead/core';
import type { Container, Texture } from 'pixi.js';
import { addBatches } from '../batch/sprite-batch';
import { layerOf, type Stage } from '../stage/stage';
import { evenlySpaced } from './spacing';

const MOST_DOTS = 4096;

/** How a dotted line looks. A pair gives the values at its start and at its end. */
export interface DottedLineOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  readonly texture: Texture;
  /** World units from dot to dot. */
  readonly spacing: number;
  readonly scale?: readonly [start: number, end: number];
  readonly alpha?: readonly [start: number, end: number];
}

/** Evenly spaced dots along a path. */
export interface DottedLine {
  /** Shows the path through these points, in place of the last. Give none to hide it. */
  show(points: readonly Vector[]): void;
}

/** Makes a dotted line, for an aiming arc or the way that something went. It has 4,096 dots at most. */
export function createDottedLine<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, texture, spacing, scale = [1, 1], alpha = [1, 1] }: DottedLineOptions<NoInfer<Layer>>,
): DottedLine {
  if (!(spacing > 0)) throw new Error(`A dotted line's "spacing" must be above 0, not ${spacing}`);
  const [{ quads }] = addBatches(layerOf(stage, layer), texture, undefined);
  function show(points: readonly Vector[]): void {
    const dots: Vector[] = [];
    for (const dot of evenlySpaced(points, spacing)) if (dots.push(dot) === MOST_DOTS) break;
    quads.count = 0;
    for (const [i, { x, y }] of dots.entries()) {
      const along = i / dots.length;
      quads.add(x, y, 0, lerp(...scale, along), 0xffffff, lerp(...alpha, along));
    }
  }
  stage.onReset(() => show([]));
  return { show };
}
