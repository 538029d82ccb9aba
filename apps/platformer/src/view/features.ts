import { Position } from '@playhead/core';
import { bindView, motion } from '@playhead/render';
import { Lamp, Lift, Spring, Vent } from '../sim/components';
import { ventAt } from '../sim/hazards';
import { TILE, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { createSprite, show } from './sprites';

const SPRUNG_SECONDS = 0.18;
/** From a lift's centre down to the foot of its picture. */
const LIFT_FOOT = 7;
/** A vent's flame while it gives warning, as a share of the jet. */
const PILOT_LIGHT = { x: 0.6, y: 0.2 };

/** Draws springs, lifts, vents and lamps. */
export function addFeatures(stage: Stage): void {
  const { gear } = stage.textures;
  const beat = (time: number, frames: number): number =>
    Math.floor(motion(stage, time) * 14) % frames;
  bindView(stage, Lamp, {
    layer: 'props',
    create: createSprite,
    update(sprite) {
      show(sprite, gear.lamp()[0]);
      sprite.y += TILE / 2;
    },
  });
  bindView(stage, Spring, {
    layer: 'enemies',
    create: createSprite,
    update(sprite, spring, world) {
      const isSprung = world.time - world.get(spring, Spring).sprungAt < SPRUNG_SECONDS;
      show(sprite, gear.spring()[Number(isSprung)]);
      sprite.y += TILE / 2;
    },
  });
  bindView(stage, Lift, {
    layer: 'pickups',
    create: createSprite,
    update(sprite, _lift, _world, { time }) {
      show(sprite, gear.lift()[beat(time, 2)]);
      sprite.y += LIFT_FOOT;
    },
  });
  for (const part of ['jet', 'vent'] as const) {
    bindView(stage, Vent, {
      layer: part === 'jet' ? 'pickups' : 'trail',
      create: createSprite,
      update(sprite, vent, world, { time }) {
        const column = Math.floor(world.get(vent, Position).x / TILE);
        const state = ventAt(column, world.time, world.tuning(Tuning));
        const frames = gear[part]();
        sprite.y += TILE / 2;
        if (part === 'vent') return show(sprite, frames[Number(state !== 'quiet')]);
        show(sprite, frames[beat(time, frames.length)]);
        sprite.visible = state !== 'quiet';
        sprite.scale.copyFrom(state === 'jet' ? { x: 1, y: 1 } : PILOT_LIGHT);
        if (state === 'warning') sprite.y -= 3;
      },
    });
  }
}
