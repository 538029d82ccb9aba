import { approach, type ReadonlyWorld } from '@playhead/core';
import { createParticles, motion } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { type Dish, levelOf } from '../sim/levels';
import { DISH_RADIUS } from '../sim/tuning';
import { isCured, timeSinceCure } from '../sim/waves';
import type { Stage } from './art/art';
import { centrifuge } from './art/dishes/centrifuge';
import { glacier } from './art/dishes/glacier';
import { hive } from './art/dishes/hive';
import type { DishLook } from './art/dishes/look';
import { pond } from './art/dishes/pond';
import { spring } from './art/dishes/spring';
import { danger } from './danger';
import { Scenery } from './scenery';

const LOOKS: Record<Dish, DishLook> = { pond, spring, centrifuge, glacier, hive };

/** Seconds in which the hive melts away after the cure. */
const MELT_TIME = 2.5;

/** The cure turns the hive back into clear pond water. */
function lookNow(world: ReadonlyWorld): DishLook {
  return isCured(world) ? pond : LOOKS[levelOf(world).dish];
}

/** All that is only scenery: the lamp, the level's dish, and what drifts in and round it. */
export function showMicroscope(stage: Stage): void {
  let scenery = new Scenery(stage, lookNow(stage.world));
  let melting: Scenery | undefined;

  function endMelting(): void {
    melting?.destroy();
    melting = undefined;
  }

  stage.onResize(() => scenery.fit());
  stage.onReset((world) => {
    endMelting();
    if (scenery.look === lookNow(world)) return;
    scenery.destroy();
    scenery = new Scenery(stage, lookNow(world));
  });
  stage.onFrame(({ time }) => {
    if (scenery.look !== lookNow(stage.world)) {
      endMelting();
      melting = scenery;
      scenery = new Scenery(stage, lookNow(stage.world));
      melting.bringToFront();
    }
    scenery.update(time);
    if (!melting) return;
    const left = 1 - timeSinceCure(stage.world) / MELT_TIME;
    if (left > 0) melting.alpha = left;
    else endMelting();
  });

  addWeather(stage);
  addAlarm(stage);
}

function addWeather(stage: Stage): void {
  const style = {
    layer: 'dish',
    seconds: [3, 6],
    size: [0.2, 0.7],
    scale: [0, 1.4],
    alpha: [0.9, 0],
  } as const;
  const emitters = {
    spark: createParticles(stage, { ...style, texture: stage.textures.specks.spark }),
    bubble: createParticles(stage, { ...style, texture: stage.textures.specks.bubble }),
  };
  stage.onFrame(({ dt }) => {
    const { speck, count = 0, ...weather } = lookNow(stage.world).weather;
    const radius = Math.max(stage.size.width, stage.size.height) / 2;
    emitters[speck].burst({ ...weather, x: 0, y: 0, radius, count: motion(stage, count * dt) });
  });
}

function addAlarm(stage: Stage): void {
  const alarm = stage.layers.dish.addChild(new Sprite({ texture: stage.textures.alarm, alpha: 0 }));
  alarm.setSize(2 * DISH_RADIUS);
  stage.onFrame(({ dt }) => {
    alarm.alpha = approach(alarm.alpha, danger(stage.world), 1.2 * dt);
    alarm.visible = alarm.alpha > 0;
  });
}
