import type { Vector } from '@playhead/core';
import { type Container, Sprite } from 'pixi.js';
import { layerOf, type Stage } from '../stage/stage';
import { bakeText, type Lettering } from './lettering';

/** How a label looks and moves. */
export interface FloatingTextStyle extends Lettering {
  /** Seconds; 0.9 by default. */
  readonly seconds?: number;
  /** How far it floats up, in world units; twice its size by default. */
  readonly rise?: number;
}

/** The settings for a set of labels. */
export interface FloatingTextOptions<Layer extends string = string> extends FloatingTextStyle {
  readonly layer: Layer | Container;
  /** The most shown at once, 32 by default; the oldest makes way. */
  readonly max?: number;
}

/** Labels that rise and fade. */
export interface FloatingText {
  /** Shows a line of text centred on a point, which may bring a style of its own. */
  show(text: string, at: Readonly<Vector> & FloatingTextStyle): void;
}

interface Label {
  readonly sprite: Sprite;
  readonly y: number;
  readonly rise: number;
  readonly seconds: number;
  age: number;
}

/** The shares of its time in which a label pops up, and fades. */
const POP = 0.12;
const FADE = 0.35;

/** Makes labels, such as scores, that rise and fade. Under reduced motion they only fade. */
export function createFloatingText<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, max = 32, ...defaults }: FloatingTextOptions<NoInfer<Layer>>,
): FloatingText {
  const parent = layerOf(stage, layer);
  const labels = new Set<Label>();

  function remove(label: Label): void {
    labels.delete(label);
    label.sprite.destroy({ texture: true, textureSource: true });
  }

  function animate({ sprite, y, rise, seconds, age }: Label): void {
    const progress = age / seconds;
    sprite.alpha = Math.min(1, (1 - progress) / FADE);
    if (stage.reducedMotion) return;
    sprite.y = y - rise * (1 - (1 - progress) ** 3);
    if (!stage.pixelArt) sprite.scale.set(Math.min(1, 0.5 + (0.5 * progress) / POP));
  }

  stage.onLateFrame(({ dt }) => {
    for (const label of labels) {
      label.age += dt;
      if (label.age < label.seconds) animate(label);
      else remove(label);
    }
  });
  stage.onReset(() => labels.forEach(remove));

  return {
    show(text, at): void {
      const style = { ...defaults, ...at };
      const { size = 24, seconds = 0.9, rise = 2 * size } = style;
      const [oldest] = labels;
      if (oldest && labels.size >= max) remove(oldest);
      const sprite = new Sprite({ texture: bakeText(stage, text, style), x: at.x, y: at.y });
      labels.add({ sprite: parent.addChild(sprite), y: at.y, rise, seconds, age: 0 });
    },
  };
}
