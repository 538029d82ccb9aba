import { type Entity, lerp, type Ref } from '@playhead/core';
import { Color, type Container, Sprite, type Texture } from 'pixi.js';
import { SpriteBatch } from '../batch/sprite-batch';
import type { Stage } from '../stage/stage';
import { Crowd } from '../view/crowd';
import { STEPS, WashedTextures } from './washed-textures';

/** How a flash looks. */
export interface FlashOptions {
  /** White by default. */
  readonly color?: number | string;
  /** How long it takes to die away; 0.18 by default. */
  readonly seconds?: number;
}

/** Turns entities one colour for a moment. Give it to `bindView` or `bindSprites` as their `flash`. */
export interface Flash {
  /** Flashes an entity, at half strength under reduced motion. */
  start(entity: Entity): void;
}

/** A sprite as its view left it, and what the flash made of it. */
interface Swap {
  readonly sprite: Sprite;
  readonly texture: Texture;
  readonly tint: number;
  readonly washed: Texture;
  readonly paled: number;
}

/** A tint would darken the flash, so it gives way to white as far as the flash is strong. */
function paledTint(tint: number, strength: number): number {
  const channel = (shift: number): number =>
    Math.round(lerp((tint >> shift) & 255, 255, strength)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The one implementation of {@link Flash}, with what only bindings may use. */
export class LiveFlash implements Flash {
  private readonly flashing = new Map<Entity, { readonly ref: Ref; age: number }>();
  private readonly textures: WashedTextures;
  private readonly swaps: Swap[] = [];
  private readonly seconds: number;

  constructor(
    private readonly stage: Stage,
    { color = 0xffffff, seconds = 0.18 }: FlashOptions,
  ) {
    if (!(seconds > 0)) throw new Error(`A flash's "seconds" must be above 0, not ${seconds}`);
    this.seconds = seconds;
    this.textures = new WashedTextures(stage, new Color(color).toHex());
    stage.onReset(() => {
      this.restoreSprites();
      this.flashing.clear();
    });
    // Made before the bindings that use it, this runs first: their `update` sees sprites unchanged.
    stage.onFrame(() => this.restoreSprites());
    stage.onLateFrame(({ dt }) => {
      for (const [entity, flash] of this.flashing) {
        if (flash.age >= seconds) this.flashing.delete(entity);
        flash.age += dt;
      }
    });
  }

  start(entity: Entity): void {
    this.flashing.set(entity, { ref: this.stage.world.ref(entity), age: 0 });
  }

  /** From 1, as an entity's flash starts, down to 0. */
  private strengthOf(entity: Entity): number {
    const flash = this.flashing.get(entity);
    if (!flash || flash.ref !== this.stage.world.ref(entity)) return 0;
    const strength = Math.max(0, 1 - (flash.age / this.seconds) ** 2);
    return this.stage.reducedMotion ? strength / 2 : strength;
  }

  /** Swaps textures for the time of drawing, which keeps each sprite's place in the order. */
  showOnViews(stage: Stage, viewOf: (entity: Entity) => Container | undefined): void {
    stage.onLateFrame(() => {
      for (const entity of this.flashing.keys()) {
        const view = viewOf(entity);
        const step = Math.round(this.strengthOf(entity) * STEPS);
        if (view && step > 0) this.wash(view, step);
      }
    });
  }

  /** Returns a crowd that draws the silhouettes of those that flash, just over the batches. */
  showOnBatches(batches: readonly SpriteBatch[]): Pick<Crowd, 'draw'> {
    const covers = batches.map(({ texture }) => new SpriteBatch(this.textures.of(texture, STEPS)));
    batches[0].parent?.addChild(...covers);
    const crowd = new Crowd(covers);
    const [tints, alphas]: number[][] = [[], []];
    return {
      draw: (entities, places, looks, world): void => {
        const flashing = this.flashing.size ? entities.filter((id) => this.flashing.has(id)) : [];
        for (const entity of flashing) {
          tints[entity] = 0xffffff;
          alphas[entity] = looks.alphas[entity] * this.strengthOf(entity);
        }
        crowd.draw(flashing, places, { ...looks, tints, alphas }, world);
      },
    };
  }

  private wash(node: Container, step: number): void {
    for (const child of node.children) this.wash(child, step);
    if (!(node instanceof Sprite && node.texture.source.resource)) return;
    const { texture, tint } = node;
    const washed = this.textures.of(texture, step);
    const paled = paledTint(tint, step / STEPS);
    this.swaps.push({ sprite: node, texture, tint, washed, paled });
    node.texture = washed;
    node.tint = paled;
  }

  private restoreSprites(): void {
    for (const { sprite, texture, tint, washed, paled } of this.swaps.splice(0)) {
      if (sprite.destroyed) continue;
      // What an event's listener has set since then stays.
      if (sprite.texture === washed) sprite.texture = texture;
      if (sprite.tint === paled) sprite.tint = tint;
    }
  }
}

/** Makes a hit flash. It needs no art of its own and no filter, so it works in both renderers. */
export function createFlash(stage: Stage, options: FlashOptions = {}): Flash {
  return new LiveFlash(stage, options);
}
