import type { Entity, ReadonlyWorld } from '@playhead/core';
import { bindView } from '@playhead/render';
import { Container, Sprite, Texture } from 'pixi.js';
import { Powers, Visit } from '../sim/components';
import { POWER_KINDS, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { createSprite, show } from './sprites';

const GAUGE_WIDTH = 12;
/** Behind the helmet, clear of a player's pin. */
const BADGES = { x: -16, y: -24, step: 16 };
const FADING_SECONDS = 3;

/** A beagle's shield, and a badge with a gauge for each of its other powers. */
class PowersView extends Container {
  private readonly bubble = this.addChild(createSprite());
  private readonly badges = POWER_KINDS.filter((kind) => kind !== 'shield').map((kind) => ({
    kind,
    icon: this.addChild(createSprite()),
    gauge: this.addChild(new Sprite({ texture: Texture.WHITE, height: 2, roundPixels: true })),
  }));

  update({ textures }: Stage, beagle: Entity, world: ReadonlyWorld): void {
    const left = world.get(beagle, Powers);
    this.visible = world.resource(Visit).stage === 'exploring';
    show(this.bubble, textures.gear.bubble()[0]);
    this.bubble.y = 14;
    this.bubble.alpha = Math.min(1, left.shield / FADING_SECONDS);
    let x = BADGES.x;
    for (const { kind, icon, gauge } of this.badges) {
      icon.visible = gauge.visible = left[kind] > 0;
      if (!icon.visible) continue;
      const share = Math.min(1, left[kind] / world.tuning(Tuning).powers[kind].seconds);
      show(icon, textures.powers[kind]);
      icon.position.set(x, BADGES.y);
      gauge.position.set(x - GAUGE_WIDTH / 2, BADGES.y - 11);
      gauge.width = Math.ceil(GAUGE_WIDTH * share);
      x -= BADGES.step;
    }
  }
}

export function addPowers(stage: Stage): void {
  bindView(stage, Powers, {
    layer: 'effects',
    create: () => new PowersView(),
    update: (view, beagle, world) => view.update(stage, beagle, world),
  });
}
