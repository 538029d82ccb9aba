import { easeOutElastic, type ReadonlyWorld, type Ref, tween, type Vector } from '@playhead/core';
import { BoxShape, impacts, Joint } from '@playhead/physics';
import { bindView, createDottedLine, type Paint } from '@playhead/render';
import { Graphics, Sprite, type Texture } from 'pixi.js';
import { Barrier, Block, Projectile } from '../sim/components';
import { levelOf } from '../sim/levels/levels';
import type { Stage } from './art/art';
import { paintBlock, paintBumper } from './art/blocks';

/** Room round a block for its shadow. */
const MARGIN = 16;

type Baker = (key: string, width: number, height: number, paint: Paint) => Texture;

/** Bakes each size and material once, when a level first needs it. */
function cachingBaker(stage: Stage): Baker {
  const baked = new Map<string, Texture>();
  return (key, width, height, paint) => {
    const shape = { width: width + MARGIN, height: height + MARGIN, detail: 1.7 };
    const texture = baked.get(key) ?? stage.bake(shape, paint);
    baked.set(key, texture);
    return texture;
  };
}

function showRopes(stage: Stage): void {
  function endOf(world: ReadonlyWorld, body: Ref, x: number, y: number): Vector {
    const entity = world.deref(body);
    if (entity === undefined) return { x, y };
    const place = stage.placeOf(entity);
    const [cos, sin] = [Math.cos(place.angle), Math.sin(place.angle)];
    return { x: place.x + x * cos - y * sin, y: place.y + x * sin + y * cos };
  }
  bindView(stage, Joint, {
    layer: 'trails',
    follow: false,
    create: () => new Graphics(),
    update(line, joint, world): void {
      const { a, b, ax, ay, bx, by } = world.get(joint, Joint);
      const [from, to] = [endOf(world, a, ax, ay), endOf(world, b, bx, by)];
      line.visible = world.deref(a) !== undefined;
      line
        .clear()
        .moveTo(from.x, from.y)
        .lineTo(to.x, to.y)
        .stroke({ color: '#6e3524', width: 5.5 });
      line.moveTo(from.x, from.y).lineTo(to.x, to.y).stroke({ color: '#f7e3b5', width: 2.6 });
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
      const { width, height } = world.get(barrier, BoxShape);
      sprite.texture = bake(`bumper ${width}`, width, height + MARGIN, paintBumper(width, height));
    },
    update(sprite, barrier, world): void {
      const since = world.time - (struckAt.get(barrier) ?? -1);
      sprite.scale.y = tween({ from: 0.4, seconds: 0.7, ease: easeOutElastic }, since);
    },
  });
  const rail = { layer: 'trails', texture: stage.textures.dot, spacing: 18 } as const;
  const rails = [0, 1].map(() =>
    createDottedLine(stage, { ...rail, scale: [0.6, 0.6], alpha: [0.4, 0.4] }),
  );
  stage.onReset((world) => {
    for (const [i, line] of rails.entries()) line.show(levelOf(world).barriers?.[i]?.points ?? []);
  });
}

export function showStructures(stage: Stage): void {
  const bake = cachingBaker(stage);
  bindView(stage, Block, {
    layer: 'blocks',
    create: () => new Sprite({ anchor: 0.5 }),
    attach(sprite, block, world): void {
      const look = world.get(block, Block);
      sprite.texture = bake(Object.values(look).join(), look.width, look.height, paintBlock(look));
    },
  });
  showRopes(stage);
  showBumpers(stage, bake);
}
