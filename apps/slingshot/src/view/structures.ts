import { easeOutElastic, lerp, polar, tween } from '@playhead/core';
import { BoxShape, impacts, Joint } from '@playhead/physics';
import { bindView, createParticles, motion } from '@playhead/render';
import { Container, Sprite, type Texture } from 'pixi.js';
import { Barrier, Block, Projectile } from '../sim/components';
import { headingOf, WIND_WIDTH } from '../sim/format/geometry';
import { piecesOf, spanOf } from '../sim/format/pieces';
import { levelOf } from '../sim/levels/levels';
import { endsOf, isHolding } from '../sim/systems/cut-ropes';
import type { Stage } from './art/art';
import { blockPicture, bumperPicture } from './art/blocks';
import type { Picture } from './art/paper';

/** `perUnit` is how many specks start in a second, in each unit of a wind's length. */
const GUST = { speed: 420, seconds: 0.4, perUnit: 0.1 };

type Baker = (key: string, picture: () => Picture) => Texture;

/** Bakes each size and material once, when a level first needs it. */
function cachingBaker(stage: Stage): Baker {
  const baked = new Map<string, Texture>();
  return (key, picture) => {
    const known = baked.get(key);
    if (known) return known;
    const { paint, ...shape } = picture();
    const texture = stage.bake(shape, paint);
    baked.set(key, texture);
    return texture;
  };
}

/** A rope with a knot at each end, or a hinge's bolt. */
function showJoints(stage: Stage): void {
  const { rope, knot, bolt } = stage.textures;
  bindView(stage, Joint, {
    layer: 'joints',
    follow: false,
    create: () =>
      new Container({ children: [rope, knot, knot, bolt].map((texture) => new Sprite(texture)) }),
    attach({ children }, joint, world): void {
      const isRope = world.get(joint, Joint).kind === 'rope';
      for (const [i, part] of children.entries()) part.visible = isRope === i < 3;
    },
    update(view, joint, world): void {
      view.visible = isHolding(world, joint);
      if (!view.visible) return;
      const ends = endsOf(world, joint, (body) => stage.placeOf(body));
      const [line, , farKnot] = view.children;
      view.position.copyFrom(ends[0]);
      view.rotation = line.visible ? headingOf(ends) : 0;
      farKnot.x = spanOf(ends);
      line.scale.x = farKnot.x / rope.width;
    },
  });
}

function showBumpers(stage: Stage, bake: Baker): void {
  const struckAt = new Map<number, number>();
  stage.onTick((world) => {
    for (const { a } of impacts(world, Barrier, Projectile)) struckAt.set(a, world.time);
  });
  stage.onReset(() => struckAt.clear());
  bindView(stage, Barrier, {
    layer: 'blocks',
    create: () => new Sprite({ anchor: 0.5 }),
    attach(sprite, barrier, world): void {
      const { width } = world.get(barrier, BoxShape);
      sprite.texture = bake(`bumper ${width}`, () => bumperPicture(width));
    },
    update(sprite, barrier, world): void {
      const since = world.time - (struckAt.get(barrier) ?? -1);
      sprite.scale.y = tween({ from: 0.4, seconds: 0.7, ease: easeOutElastic }, since);
    },
  });
}

function showGates(stage: Stage): void {
  const gates = stage.layers.trails.addChild(new Container());
  stage.onReset((world) => {
    for (const old of gates.removeChildren()) old.destroy();
    for (const { points } of piecesOf(levelOf(world), 'gates')) {
      gates.addChild(
        ...points.map((at, i) => new Sprite({ texture: stage.textures.gates[i], ...at })),
      );
    }
  });
  stage.onFrame(({ time }) => {
    for (const gate of gates.children) gate.rotation = motion(stage, -1.6 * time);
  });
}

function showWind(stage: Stage): void {
  const { seconds, speed, perUnit } = GUST;
  const texture = stage.textures.spark;
  const gusts = createParticles(stage, {
    layer: 'trails',
    texture,
    seconds,
    speed: 0,
    size: [0.3, 0.7],
    alpha: [2, 0],
    max: 200,
  });
  stage.onFrame(({ dt }) => {
    for (const { points } of piecesOf(levelOf(stage.world), 'wind')) {
      const [from, to] = points;
      const share = stage.random.range(0, 0.8);
      gusts.burst({
        x: lerp(from.x, to.x, share),
        y: lerp(from.y, to.y, share),
        radius: WIND_WIDTH * 0.45,
        count: motion(stage, perUnit * spanOf(points) * dt),
        velocity: polar(headingOf(points), speed),
      });
    }
  });
}

export function showStructures(stage: Stage): void {
  const bake = cachingBaker(stage);
  bindView(stage, Block, {
    layer: 'blocks',
    create: () => new Sprite({ anchor: 0.5 }),
    attach(sprite, block, world): void {
      const look = world.get(block, Block);
      sprite.texture = bake(Object.values(look).join(), () => blockPicture(look));
    },
  });
  showJoints(stage);
  showBumpers(stage, bake);
  showGates(stage);
  showWind(stage);
}
