import { polar, TAU } from '@playhead/core';
import { motion, type TextureShape, withShadow } from '@playhead/render';
import { Container, Sprite, type Texture } from 'pixi.js';
import { spinOf, surgeAt } from '../sim/dishes';
import type { Stage } from './art/art';
import type { Brush } from './art/brush';
import { DISH_SIZE, fadeEdge, paintDish, paintLamplight } from './art/dishes/glassware';
import { type DishLook, SURROUND_SIZE } from './art/dishes/look';

/** Floaters that circle the centre. Each range runs from the first of them to the last. */
interface Shoal {
  readonly count: number;
  readonly distance: readonly [number, number];
  readonly scale: readonly [number, number];
  readonly alpha: number;
}

interface Floating {
  readonly sprite: Sprite;
  readonly index: number;
  readonly radius: number;
  readonly spin: number;
}

/** Turning by this between neighbours spreads any number of things evenly. */
const GOLDEN_ANGLE = TAU * 0.382;

/** One dish and the place that it stands in. Its art is painted when it is made, and freed with it. */
export class Scenery {
  private readonly textures: Texture[] = [];
  private readonly floating: Floating[] = [];
  private readonly root = new Container();
  private readonly light: Sprite;
  private readonly surround: Sprite | undefined;
  private readonly dish: Sprite;

  constructor(
    private readonly stage: Stage,
    readonly look: DishLook,
  ) {
    const lamp = { width: 256, height: 256, anchor: { x: 0, y: 0 } };
    this.light = stage.backdrop.addChild(
      new Sprite(this.bake(lamp, (brush) => paintLamplight(brush, look))),
    );
    stage.layers.outside.addChild(this.root);
    if (look.paintSurround) {
      const shape = { width: SURROUND_SIZE, height: SURROUND_SIZE, detail: 0.35 };
      this.surround = this.addSprite(shape, (brush) => {
        look.paintSurround?.(brush);
        fadeEdge(brush, SURROUND_SIZE / 2);
      });
    }
    const floaters = look.floaters.map(([color, paint]) =>
      this.bake({ width: 130, height: 130, detail: 1.5 }, (brush) =>
        withShadow(brush, { color, blur: 6 }, () => paint(brush, color)),
      ),
    );
    this.addShoal(floaters, {
      count: look.crowd,
      distance: [400, 790],
      scale: [0.45, 1.5],
      alpha: 0.55,
    });
    this.dish = this.addSprite({ width: DISH_SIZE, height: DISH_SIZE }, (brush) =>
      paintDish(brush, look),
    );
    this.addShoal(floaters, {
      count: Math.floor(look.crowd / 4),
      distance: [55, 195],
      scale: [0.3, 0.6],
      alpha: 0.4,
    });
    this.fit();
  }

  /** Stretches the lamplight to the screen. */
  fit(): void {
    this.light.setSize(this.stage.size.width, this.stage.size.height);
  }

  bringToFront(): void {
    this.stage.backdrop.addChild(this.light);
    this.stage.layers.outside.addChild(this.root);
  }

  set alpha(alpha: number) {
    this.root.alpha = this.light.alpha = alpha;
  }

  update(frameTime: number): void {
    const { stage } = this;
    const { world } = stage;
    const time = motion(stage, frameTime);
    this.dish.rotation = motion(stage, spinOf(world) * world.time);
    if (this.surround) {
      this.surround.rotation = this.dish.rotation;
      this.surround.scale.set(1 + motion(stage, 0.018 * surgeAt(world, world.time)));
    }
    for (const { sprite, index, radius, spin } of this.floating) {
      const sway = 8 * Math.sin(time * 0.4 + index);
      sprite.position.copyFrom(polar(index * GOLDEN_ANGLE + time * 0.015, radius + sway));
      sprite.rotation = index + time * spin;
    }
  }

  destroy(): void {
    this.light.destroy();
    this.root.destroy({ children: true });
    for (const texture of this.textures) texture.destroy(true);
  }

  private bake(shape: TextureShape, paint: (brush: Brush) => void): Texture {
    const texture = this.stage.bake(shape, paint);
    this.textures.push(texture);
    return texture;
  }

  private addSprite(shape: TextureShape, paint: (brush: Brush) => void): Sprite {
    return this.root.addChild(new Sprite(this.bake(shape, paint)));
  }

  private addShoal(textures: readonly Texture[], { count, distance, scale, alpha }: Shoal): void {
    const { random } = this.stage;
    for (let index = 0; index < count; index++) {
      const sprite = new Sprite({
        texture: textures[index % textures.length],
        scale: random.range(...scale),
        alpha: alpha * random.range(0.5, 1),
      });
      const radius = distance[0] + ((distance[1] - distance[0]) * index) / count;
      this.floating.push({
        sprite: this.root.addChild(sprite),
        index,
        radius,
        spin: random.range(-0.15, 0.15),
      });
    }
  }
}
