import { polar, TAU } from '@playhead/core';
import { bindView, motion, sway } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Friend } from '../sim/components';
import { DISH_RADIUS } from '../sim/tuning';
import { isCured, timeSinceCure } from '../sim/waves';
import type { Stage } from './art/art';

/** How many friends fill the dish at the end, and the seconds from each to the next. */
const GARDEN = { count: 44, gap: 0.07, inner: 204, outer: 258 };

class Daisy extends Container {
  private readonly petals: Sprite;

  constructor(private readonly stage: Stage) {
    super();
    this.petals = this.addChild(new Sprite(stage.textures.costumes.daisy()));
    this.addChild(new Sprite(stage.textures.faces.happy));
  }

  dance(time: number): void {
    this.petals.rotation = motion(this.stage, time * 0.5);
    this.rotation = sway(this.stage, 0.18, time * 2.2);
  }
}

/** Draws the friendly cells, with a heart on the ring where a colony would have its price. */
export function showFriends(stage: Stage): void {
  bindView(stage, Friend, {
    layer: 'leaders',
    follow: false,
    create: () => new Daisy(stage),
    update(daisy, friend, world, { time }) {
      daisy.position.copyFrom(polar(world.get(friend, Friend).angle, DISH_RADIUS - 36));
      daisy.scale.set(0.85);
      daisy.dance(time);
    },
  });
  bindView(stage, Friend, {
    layer: 'leaders',
    follow: false,
    create: () => new Sprite({ texture: stage.textures.costumes.heart(), scale: 1.5 }),
    update(heart, friend, world) {
      heart.position.copyFrom(polar(world.get(friend, Friend).angle, DISH_RADIUS + 26));
    },
  });
}

/** After the cure, friends bloom one by one in a wreath round the dish. */
export function showGarden(stage: Stage): void {
  const garden = stage.layers.leaders.addChild(new Container<Daisy>());
  stage.onFrame(({ time }) => {
    const { world } = stage;
    garden.visible = isCured(world);
    if (!garden.visible) return;
    while (garden.children.length < GARDEN.count) garden.addChild(new Daisy(stage));
    const elapsed = timeSinceCure(world);
    garden.children.forEach((daisy, index) => {
      const isOuter = index % 2 === 0;
      const growth = Math.max(0, Math.min(1, (elapsed - index * GARDEN.gap) / 0.4));
      const angle = (index / GARDEN.count) * TAU + motion(stage, time * 0.08);
      daisy.position.copyFrom(polar(angle, isOuter ? GARDEN.outer : GARDEN.inner));
      daisy.scale.set(growth * (isOuter ? 0.85 : 0.62));
      daisy.dance(time + index);
    });
  });
}
