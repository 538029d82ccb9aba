import type { Entity, ReadonlyWorld, Vector } from '@playhead/core';
import type { Container } from 'pixi.js';
import type { Stage } from '../stage/stage';
import { bindView, type ViewBinding } from '../view/bind-view';
import type { Terms } from '../view/terms';
import { pin } from './pin';
import { TextBox, type TextBoxOptions } from './text-box';

/** How the labels of one kind of entity are shown. */
export interface LabelOptions<Layer extends string = string> extends TextBoxOptions {
  readonly layer: Layer | Container;
  /** What an entity's label says now, if anything. It is asked each frame. */
  text(entity: Entity, world: ReadonlyWorld): string | undefined;
  /** From the entity's position to the label's anchor, which is the middle of its foot by default. */
  readonly offset?: Readonly<Partial<Vector>>;
}

const FOOT = { x: 0.5, y: 1 };

/** Gives each matching entity a text that follows it: a name or, with a `frame`, a speech bubble. */
export function bindLabels<Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  { layer, text, offset = {}, ...style }: LabelOptions<NoInfer<Layer>>,
): ViewBinding<Container> {
  return bindView(stage, terms, {
    layer,
    create: () => new TextBox(stage, { anchor: FOOT, ...style }),
    update(box, entity, world, { dt }) {
      const words = text(entity, world) ?? '';
      box.show(words, dt);
      box.visible = words !== '';
      pin(stage, box, offset);
    },
    detach: (box) => box.show(''),
  });
}
