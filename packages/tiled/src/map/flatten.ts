import { mapReading } from '@playhead/core';
import * as v from 'valibot';
import {
  color,
  fields,
  flag,
  listOf,
  number,
  oneOf,
  type Raw,
  raw,
  text,
} from '../document/fields';
import { checkDepth } from '../document/limits';
import { inherit, readProperties } from '../document/properties';
import type { LayerBase } from './tiled-map';

const { at, check, quote } = mapReading;

/** A layer whose content is still to be read. */
export interface FlatLayer {
  readonly type: 'tilelayer' | 'objectgroup' | 'imagelayer';
  readonly base: LayerBase;
  readonly source: Raw;
  readonly place: string;
}

const Layer = fields({
  type: oneOf('tilelayer', 'objectgroup', 'imagelayer', 'group'),
  name: v.optional(text, ''),
  class: v.optional(text, ''),
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  tintcolor: v.optional(color, '#ffffff'),
  mode: v.optional(text, 'normal'),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  properties: listOf(raw),
  layers: listOf(raw),
});

const TOP: LayerBase = {
  name: '',
  class: '',
  groups: [],
  isVisible: true,
  opacity: 1,
  tint: [1, 1, 1],
  blend: 'normal',
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  properties: {},
};

function combine(parent: LayerBase, own: v.InferOutput<typeof Layer>): LayerBase {
  const channels = own.tintcolor.slice(1).match(/../g) ?? [];
  const [red, green, blue, alpha = 1] = channels.map((hex) => Number.parseInt(hex, 16) / 255);
  return {
    name: own.name,
    class: own.class,
    groups: parent === TOP ? [] : [...parent.groups, parent.name],
    isVisible: parent.isVisible && own.visible,
    opacity: parent.opacity * own.opacity * alpha,
    tint: [parent.tint[0] * red, parent.tint[1] * green, parent.tint[2] * blue],
    blend: own.mode,
    offset: { x: parent.offset.x + own.offsetx, y: parent.offset.y + own.offsety },
    parallax: { x: parent.parallax.x * own.parallaxx, y: parent.parallax.y * own.parallaxy },
    properties: inherit(parent.properties, readProperties(own.properties)),
  };
}

/** The layers in drawing order, each with what its groups pass on. */
export function flatten(layers: readonly Raw[], parent = TOP, depth = 0): FlatLayer[] {
  checkDepth(depth, 'groups');
  return layers.flatMap((source) => {
    const place = `layer ${quote(source.name ?? '')}`;
    const own = at(place, () => check(Layer, source));
    const base = at(place, () => combine(parent, own));
    const { type } = own;
    return type === 'group' ? flatten(own.layers, base, depth + 1) : { type, base, source, place };
  });
}
