import {
  type Entity,
  Health,
  type ReadonlyWorld,
  Safe,
  type Vector,
  Velocity,
} from '@playhead/core';
import { bindView, sway } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Enemy, Projectile } from '../sim/components';
import { Round } from '../sim/round';
import { slingOf } from '../sim/sling';
import type { Stage } from './art/art';

/** A star this near, or a fall this fast, frightens it. */
const FRIGHT = { distance: 230, speed: 120 };
const MOST_PIPS = 3;

class GrumpView extends Container {
  readonly figure = this.addChild(new Container());
  readonly shield = this.addChild(new Container());
  readonly pupils: Sprite;
  readonly lids: Sprite;
  readonly face: Sprite;
  readonly bubble: Sprite;
  readonly pips: Sprite[];

  constructor({ body, pupils, lids, scowl, shields, pip }: Stage['textures']['grump']) {
    super();
    [, this.pupils, this.lids, this.face] = [body, pupils, lids, scowl].map((texture) =>
      this.figure.addChild(new Sprite(texture)),
    );
    this.bubble = this.shield.addChild(new Sprite(shields[0]));
    this.pips = Array.from({ length: MOST_PIPS }, () =>
      this.shield.addChild(new Sprite({ texture: pip, y: -40 })),
    );
  }
}

/** The nearest star in the air, or else the sling. */
function sightOf(stage: Stage, world: ReadonlyWorld, from: Vector): Vector {
  const distance = ({ x, y }: Vector): number => Math.hypot(x - from.x, y - from.y);
  const stars: Vector[] = world.query(Projectile).map((star) => stage.placeOf(star));
  if (stars.length === 0) return world.resource(Round).loaded ?? slingOf(world);
  return stars.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function updateShield(stage: Stage, view: GrumpView, grump: Entity, world: ReadonlyWorld): void {
  const { current, max } = world.get(grump, Health);
  const left = current - 1;
  view.shield.visible = left > 0;
  view.shield.rotation = -view.rotation;
  view.bubble.scale.set(world.has(grump, Safe) ? 1.15 : 1);
  view.bubble.texture = stage.textures.grump.shields[current === max ? 0 : left > 1 ? 1 : 2];
  for (const [i, pip] of view.pips.entries()) {
    pip.visible = i < left;
    pip.x = (i - (left - 1) / 2) * 17;
  }
}

export function showGrumps(stage: Stage): void {
  const { grump: textures } = stage.textures;
  bindView(stage, Enemy, {
    layer: 'grumps',
    create: () => new GrumpView(textures),
    update(view, grump, world, { time }): void {
      const sight = sightOf(stage, world, view);
      const [across, down] = [sight.x - view.x, sight.y - view.y];
      const gaze = Math.atan2(down, across) - view.rotation;
      const { x, y } = world.get(grump, Velocity);
      const isFrightened =
        Math.hypot(across, down) < FRIGHT.distance || Math.hypot(x, y) > FRIGHT.speed;
      const breath = sway(stage, 0.03, time * 2.4 + grump);
      view.pupils.position.set(Math.cos(gaze) * 3.6, Math.sin(gaze) * 3.2);
      view.face.texture = isFrightened ? textures.gasp : textures.scowl;
      view.lids.visible = !isFrightened && (time + grump * 0.77) % (2.8 + (grump % 4) * 0.4) < 0.14;
      view.figure.scale.set(1 + breath, 1 - breath);
      view.figure.y = 24 * breath;
      updateShield(stage, view, grump, world);
    },
  });
}
