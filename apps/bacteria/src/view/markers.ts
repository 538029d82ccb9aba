import { polar, Worth } from '@playhead/core';
import { motion, sway } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { crustsOf } from '../sim/colonies';
import { Warning } from '../sim/components';
import type { Stage } from './art/art';
import { lookOf } from './art/looks';
import { ripeness, throb } from './danger';
import { signPlaces, TENDRILS, tagPlaces, tendrilRoom } from './layout';

const DIGIT_WIDTH = 12.5;

/** What a colony is worth now. */
class Tag extends Container {
  private readonly plate: Sprite;
  private readonly digits: Sprite[];
  private points = -1;

  constructor(private readonly stage: Stage) {
    super();
    this.plate = this.addChild(new Sprite(stage.textures.tag));
    this.digits = [0, 1, 2].map(() => this.addChild(new Sprite({ anchor: 0.5 })));
  }

  show(points: number): void {
    if (points === this.points) return;
    this.points = points;
    const text = points > 0 ? `${points}` : '';
    this.plate.visible = points > 0;
    this.plate.scale.x = text.length > 2 ? 1.25 : 1;
    this.digits.forEach((sprite, place) => {
      sprite.visible = place < text.length;
      if (sprite.visible) sprite.texture = this.stage.textures.digits[Number(text[place])];
      sprite.x = (place - (text.length - 1) / 2) * DIGIT_WIDTH;
    });
  }
}

/** Gives a function that shows so many views, making more as they are needed, and hides the rest. */
function poolOf<View extends Container>(
  layer: Container,
  create: () => View,
): (count: number) => View[] {
  const views: View[] = [];
  return (count) => {
    while (views.length < count) views.push(layer.addChild(create()));
    views.forEach((view, index) => {
      view.visible = index < count;
    });
    return views;
  };
}

/** Each colony's tendrils, price tag and warning sign. They are laid out together: see layout.ts. */
export function showMarkers(stage: Stage): void {
  const { layers, textures } = stage;
  const takeTendrils = poolOf(layers.auras, () => new Sprite({ anchor: { x: 0, y: 0.5 } }));
  const takeTags = poolOf(layers.signs, () => new Tag(stage));
  const takeSigns = poolOf(layers.signs, () => new Sprite(textures.warningSign));

  stage.onFrame(({ time }) => {
    const { world } = stage;
    const crusts = crustsOf(world);

    const tendrils = takeTendrils(crusts.length);
    crusts.forEach((crust, index) => {
      const sprite = tendrils[index];
      const growth = Math.min(1, 0.62 + 0.55 * ripeness(world, crust.entity));
      const width = Math.min(growth, tendrilRoom(crust, crusts) / TENDRILS.halfWidth);
      const breath = 0.96 + sway(stage, 0.04, time * 1.6 + crust.id);
      sprite.texture = textures.looks[lookOf(world, crust)].tendrils();
      sprite.position.copyFrom(polar(crust.angle, TENDRILS.root));
      sprite.rotation = crust.angle + Math.PI;
      sprite.scale.set(growth * breath, width);
    });

    const tags = takeTags(crusts.length);
    tagPlaces(crusts).forEach((place, index) => {
      tags[index].position.copyFrom(place);
      tags[index].show(world.store(Worth).points[crusts[index].entity]);
    });

    const warned = crusts.filter(({ entity }) => world.has(entity, Warning));
    const signs = takeSigns(warned.length);
    signPlaces(warned).forEach((place, index) => {
      signs[index].position.copyFrom(place);
      signs[index].scale.set(1 + 0.12 * throb(motion(stage, time)));
    });
  });
}
