import { type Entity, Health, type ReadonlyWorld, type Vector } from '@playhead/core';
import { Container } from 'pixi.js';
import type { Stage } from '../stage/stage';
import { bindView } from '../view/bind-view';
import type { Terms } from '../view/terms';
import { Bar, type BarStyle } from './bar';
import { pin } from './pin';

/** How the bars of one kind of entity are shown. */
export interface BarOptions<Layer extends string = string> extends BarStyle {
  readonly layer: Layer | Container;
  /** How full an entity's bar is, from 0 to 1. By default, the share of its `Health` that is left. */
  share?(entity: Entity, world: ReadonlyWorld): number;
  /** From the entity's position to the bar's centre. */
  readonly offset?: Readonly<Partial<Vector>>;
  /** Whether a full bar shows too. By default it is hidden. */
  readonly showsFull?: boolean;
}

/** In a horde most bars are never seen, so each is made only when it first has to show. */
class BarHolder extends Container {
  bar: Bar | undefined;
}

function healthShare(entity: Entity, world: ReadonlyWorld): number {
  if (!world.has(entity, Health)) {
    throw new Error(`Entity ${entity} has no Health for its bar: add it, or give a "share"`);
  }
  const { current, max } = world.store(Health);
  return current[entity] / max[entity];
}

/** Gives each matching entity a bar that follows it: of its health, unless told otherwise. */
export function bindBars<Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  options: BarOptions<NoInfer<Layer>>,
): void {
  const { layer, share = healthShare, offset = {}, showsFull = false } = options;

  function barOf(holder: BarHolder): Bar {
    holder.bar ??= holder.addChild(new Bar(options));
    return holder.bar;
  }

  bindView(stage, terms, {
    layer,
    create: () => new BarHolder(),
    attach(holder, entity, world) {
      const filled = share(entity, world);
      if (filled < 1 || showsFull) barOf(holder).show(filled);
      else holder.visible = false;
    },
    update(holder, entity, world, { dt }) {
      const filled = share(entity, world);
      const wasFull = !holder.visible;
      holder.visible = filled < 1 || showsFull;
      if (!holder.visible) return;
      if (wasFull) barOf(holder).show(1);
      barOf(holder).show(filled, dt);
      pin(stage, holder, offset);
    },
  });
}
