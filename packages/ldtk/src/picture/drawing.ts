import type { ColorFill, ImageStamp, PictureOptions, Rectangle, Vector } from '@playhead/core';
import type { LevelJson } from '../file/format';
import type { Layer } from '../level/layer';
import type { PlacedEntity } from '../level/object';
import { fillCells, tileStamper } from './cells';
import { type Fitting, stampFitting } from './fitting';

/** What one area shows, back to front. */
export interface Marks {
  readonly fills: readonly ColorFill[];
  readonly stamps: readonly ImageStamp[];
}

/** One layer of one level, ready to be drawn. */
export interface Sheet {
  readonly name: string;
  readonly isVisible: boolean;
  readonly opacity: number;
  readonly images: readonly string[];
  /** How much it moves with the world: 0 stays on the screen, 1 keeps pace. */
  readonly parallax: Vector;
  /** For parallax, its marks are scaled about the origin and then shifted. */
  readonly scale: number;
  readonly shift: Vector;
  marksWithin(area: Rectangle, options: PictureOptions): Marks;
}

/** A level's sheets, back to front. */
export interface Drawing {
  readonly depth: number;
  readonly sheets: readonly Sheet[];
}

interface Parts {
  readonly json: LevelJson;
  /** Where the level's corner is drawn. */
  readonly origin: Vector;
  readonly layers: readonly Layer[];
  /** Those of each layer. */
  readonly entities: readonly (readonly PlacedEntity[])[];
  readonly background?: string;
}

/** No identifier in LDtk can have brackets, so no layer has this name. */
const BACKGROUND = '(background)';
const CORNER = { x: 0, y: 0 };

function fitBackground(
  { json, background: image }: Parts,
  level: Rectangle,
  { sizeOf }: PictureOptions,
): Fitting[] {
  if (!image || !json.__bgPos) return [];
  const common = { image, pivot: { x: json.bgPivotX, y: json.bgPivotY }, borders: [], opacity: 1 };
  if (json.bgPos === 'Repeat') {
    const { width, height } = sizeOf(image);
    return [{ ...common, mode: 'Repeat', source: { ...CORNER, width, height }, box: level }];
  }
  const { topLeftPx, scale, cropRect } = json.__bgPos;
  const [x, y, width, height] = cropRect;
  const box = {
    x: level.x + topLeftPx[0],
    y: level.y + topLeftPx[1],
    width: width * scale[0],
    height: height * scale[1],
  };
  return [{ ...common, mode: 'Stretch', source: { x, y, width, height }, box }];
}

function backgroundSheet(parts: Parts): Sheet {
  const { json, origin, background } = parts;
  const level = { ...origin, width: json.pxWid, height: json.pxHei };
  return {
    name: BACKGROUND,
    isVisible: true,
    opacity: 1,
    images: background ? [background] : [],
    parallax: { x: 1, y: 1 },
    scale: 1,
    shift: CORNER,
    marksWithin(area, options): Marks {
      const x = Math.max(level.x, area.x);
      const y = Math.max(level.y, area.y);
      const width = Math.min(level.x + level.width, area.x + area.width) - x;
      const height = Math.min(level.y + level.height, area.y + area.height) - y;
      if (width <= 0 || height <= 0) return { fills: [], stamps: [] };
      return {
        fills: [{ x, y, width, height, color: json.__bgColor, opacity: 1 }],
        stamps: fitBackground(parts, level, options).flatMap((each) => stampFitting(each, area)),
      };
    },
  };
}

function fitEntity({ object, pivot, definition }: PlacedEntity): (Fitting & { name: string })[] {
  const { tile, centre, width, height, name } = object;
  if (!tile?.image) return [];
  const { tileRenderMode: mode, nineSliceBorders: borders, tileOpacity: opacity } = definition;
  const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  // An entity's repeats start at its corner, whatever its pivot.
  const anchor = mode === 'Repeat' ? CORNER : pivot;
  return [{ name, image: tile.image, source: tile, box, mode, pivot: anchor, borders, opacity }];
}

/**
 * As in the editor: a layer with parallax is in place when the level's middle is in the middle of
 * the view. One that scales is as large as it is fast, and grows from the level's corner.
 */
function parallaxOf(
  { definition }: Layer,
  { json, origin }: Parts,
): Pick<Sheet, 'parallax' | 'scale' | 'shift'> {
  const { parallaxFactorX, parallaxFactorY, parallaxScaling } = definition;
  const scale = parallaxScaling ? Math.max(0.01, 1 - parallaxFactorX) : 1;
  const shift = (corner: number, length: number, factor: number): number =>
    corner * (1 - factor - scale) - (parallaxScaling ? 0 : (length / 2) * factor);
  return {
    parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
    scale,
    shift: {
      x: shift(origin.x, json.pxWid, parallaxFactorX),
      y: shift(origin.y, json.pxHei, parallaxFactorY),
    },
  };
}

function layerSheet(layer: Layer, entities: readonly PlacedEntity[], parts: Parts): Sheet {
  const { name, isVisible, opacity } = layer;
  const stampTiles = tileStamper(layer);
  const fittings = entities.flatMap(fitEntity);
  return {
    name,
    isVisible,
    opacity,
    images: [layer, ...fittings].flatMap(({ image }) => image ?? []),
    ...parallaxOf(layer, parts),
    marksWithin: (area, { except }) => ({
      fills: fillCells(layer, area),
      stamps: stampTiles(area).concat(
        fittings.flatMap((each) => (except?.includes(each.name) ? [] : stampFitting(each, area))),
      ),
    }),
  };
}

export function drawingOf(parts: Parts): Drawing {
  const sheets = parts.layers.map((layer, i) => layerSheet(layer, parts.entities[i], parts));
  return { depth: parts.json.worldDepth, sheets: [backgroundSheet(parts), ...sheets] };
}

export function imagesOf({ sheets }: Drawing): string[] {
  return [...new Set(sheets.flatMap(({ images }) => images))];
}
