import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Raw } from './fields';
import { checkDepth } from './limits';

// Everything here gives an element the shape that Tiled's JSON has, so one reader serves both.

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}

function childOf(parent: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

function property(element: XmlElement, depth: number): Raw {
  checkDepth(depth, 'properties');
  const { name, type, value = element.text } = element.attributes;
  if (type !== 'class' && type !== 'list') return { name, type, value };
  const members =
    type === 'list'
      ? childrenOf(element, 'item')
      : childrenOf(childOf(element, 'properties'), 'property');
  const read = members.map((member) => property(member, depth + 1));
  return type === 'list' ? { name, type, value: read } : { name, type, members: read };
}

/** An element's attributes, properties and image. */
function common(element: XmlElement): Raw {
  const image = childOf(element, 'image');
  if (image && image.attributes.source === undefined && childOf(image, 'data')) {
    throw new Error('an image is embedded in it: save that as a file of its own');
  }
  const properties = childrenOf(childOf(element, 'properties'), 'property');
  const { source, width, height, trans } = image?.attributes ?? {};
  return {
    ...element.attributes,
    properties: properties.map((each) => property(each, 1)),
    ...(image && {
      image: source,
      imagewidth: width,
      imageheight: height,
      transparentcolor: trans,
    }),
  };
}

function object(element: XmlElement): Raw {
  const shape: Record<string, unknown> = {};
  for (const { name } of childrenOf(element, 'ellipse', 'capsule', 'point')) shape[name] = true;
  for (const { name, attributes } of childrenOf(element, 'polygon', 'polyline')) {
    shape[name] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, ...rest] = pair.split(',');
      return { x, y: rest.join(',') };
    });
  }
  const text = childOf(element, 'text');
  if (text) shape.text = { ...text.attributes, text: text.text };
  return { ...common(element), ...shape };
}

function cells(holder: XmlElement, encoding: string | undefined): unknown {
  if (encoding) return holder.text;
  return childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function tileData(data: XmlElement | undefined): Raw {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: cells(chunk, encoding),
  }));
  const content = chunks.length > 0 ? { chunks } : { data: cells(data, encoding) };
  return { encoding, compression, ...content };
}

function layers(parent: XmlElement, depth: number): Raw[] {
  checkDepth(depth, 'groups');
  return childrenOf(parent, 'layer', 'objectgroup', 'imagelayer', 'group').map((element) => ({
    ...common(element),
    ...tileData(childOf(element, 'data')),
    type: element.name === 'layer' ? 'tilelayer' : element.name,
    objects: childrenOf(element, 'object').map(object),
    layers: element.name === 'group' ? layers(element, depth + 1) : [],
  }));
}

function tileset(element: XmlElement): Raw {
  return {
    ...common(element),
    tileoffset: childOf(element, 'tileoffset')?.attributes,
    grid: childOf(element, 'grid')?.attributes,
    tiles: childrenOf(element, 'tile').map((tile) => ({
      ...common(tile),
      objectgroup: { objects: childrenOf(childOf(tile, 'objectgroup'), 'object').map(object) },
      animation: childrenOf(childOf(tile, 'animation'), 'frame').map((frame) => frame.attributes),
    })),
  };
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text).root ?? new XmlElement('');
  } catch (cause) {
    // The parser recurses, so absurd nesting ends in the engine's own error.
    if (cause instanceof RangeError) checkDepth(Number.POSITIVE_INFINITY, 'groups or elements');
    throw new Error(`its XML is broken: ${(cause as Error).message.split('\n')[0]}`, { cause });
  }
}

/** Reads a TMX, TSX or TX file. `type` is the name of its root element. */
export function fromXml(text: string): Raw {
  const root = rootOf(text);
  const type = root.name;
  if (type === 'tileset') return { ...tileset(root), type };
  const tilesets = childrenOf(root, 'tileset').map(tileset);
  if (type === 'map') return { ...common(root), type, tilesets, layers: layers(root, 0) };
  return { type, tileset: tilesets[0], object: childrenOf(root, 'object').map(object)[0] };
}
