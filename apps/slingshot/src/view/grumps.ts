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
import { Enemy, Flier, Projectile } from '../sim/components';
import { MOST_SHIELDS } from '../sim/format/pieces';
import { levelOf } from '../sim/levels/levels';
import { Round } from '../sim/round';
import { slingOf } from '../sim/sling';
import type { Stage } from './art/art';
import { pipPlace } from './art/grumps';

/** A star this near, or a fall this fast, frightens it. */
const FRIGHT = { distance: 230, speed: 120 };

class GrumpView extends Container {
  readonly figure = this.addChild(new Container());
  readonly shield = this.addChild(new Container());
  readonly wings: Sprite;
  readonly body: Sprite;
  readonly pupils: Sprite;
  readonly lids: Sprite;
  readonly face: Sprite;
  readonly bubble: Sprite;
  readonly pips: Sprite[];

  constructor({ valley, wings, pupils, shields, pip }: Stage['textures']['grump']) {
    super();
    const parts = [wings, valley.body, pupils, valley.lids, valley.scowl];
    [this.wings, this.body, this.pupils, this.lids, this.face] = parts.map((texture) =>
      this.figure.addChild(new Sprite(texture)),
    );
    this.bubble = this.shield.addChild(new Sprite(shields[0]));
    this.pips = Array.from({ length: MOST_SHIELDS }, () => this.shield.addChild(new Sprite(pip)));
  }
}

/** The nearest star in the air, or else the sling. */
function sightOf(stars: readonly Vector[], world: ReadonlyWorld, from: Vector): Vector {
  const distance = ({ x, y }: Vector): number => (x - from.x) ** 2 + (y - from.y) ** 2;
  if (stars.length === 0) return world.resource(Round).loaded ?? slingOf(world);
  return stars.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

function updateShield(stage: Stage, view: GrumpView, grump: Entity, world: ReadonlyWorld): void {
  const { current, max } = world.get(grump, Health);
  const left = current - 1;
  view.shield.visible = left > 0;
  if (left <= 0) return;
  view.shield.rotation = -view.rotation;
  view.bubble.scale.set(world.has(grump, Safe) ? 1.15 : 1);
  view.bubble.texture = stage.textures.grump.shields[current === max ? 0 : left > 1 ? 1 : 2];
  for (const [i, pip] of view.pips.entries()) {
    pip.visible = i < left;
    pip.position.copyFrom(pipPlace(i, left));
  }
}

export function showGrumps(stage: Stage): void {
  const { grump: textures } = stage.textures;
  let stars: Vector[] = [];
  stage.onFrame(() => {
    stars = stage.world.query(Projectile).map((star) => stage.placeOf(star));
  });
  bindView(stage, Enemy, {
    layer: 'grumps',
    create: () => new GrumpView(textures),
    attach(view, grump, world): void {
      const breed = textures[levelOf(world).world];
      view.body.texture = breed.body;
      view.lids.texture = breed.lids;
      view.wings.visible = world.has(grump, Flier);
    },
    update(view, grump, world, { time }): void {
      const breed = textures[levelOf(world).world];
      const sight = sightOf(stars, world, view);
      const [across, down] = [sight.x - view.x, sight.y - view.y];
      const gaze = Math.atan2(down, across) - view.rotation;
      const { x, y } = world.get(grump, Velocity);
      const isFrightened =
        Math.hypot(across, down) < FRIGHT.distance ||
        (!view.wings.visible && Math.hypot(x, y) > FRIGHT.speed);
      const breath = sway(stage, 0.03, time * 2.4 + grump);
      view.pupils.position.set(Math.cos(gaze) * 3.6, Math.sin(gaze) * 3.2);
      view.face.texture = isFrightened ? breed.gasp : breed.scowl;
      view.wings.scale.y = 0.8 + sway(stage, 0.5, time * 11 + grump);
      view.lids.visible = !isFrightened && (time + grump * 0.77) % (2.8 + (grump % 4) * 0.4) < 0.14;
      view.figure.scale.set(1 + breath, 1 - breath);
      view.figure.y = 24 * breath;
      updateShield(stage, view, grump, world);
    },
  });
}
