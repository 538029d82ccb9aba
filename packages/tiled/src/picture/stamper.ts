import type { ImageStamp, PictureOptions, Rectangle, Stamps, TextStamp } from '@playhead/core';
import { type Matrix, transform } from '../map/geometry';
import type { TiledMap } from '../map/tiled-map';
import type { TiledTile } from '../tileset/tileset';
import type { Size } from './placement';

type Cutting = Pick<ImageStamp, 'image' | 'source' | 'transparentColor'>;

/** A tile's pixels. As in Tiled, the image decides how many there are, not what the file remembers. */
export function cut(tile: TiledTile, { sizeOf }: PictureOptions): Cutting | undefined {
  const { image, source, tileset } = tile;
  if (image) {
    const { width, height } = source.width > 0 && source.height > 0 ? source : sizeOf(image);
    return { image, source: { ...source, width, height } };
  }
  if (!tileset.image) return undefined;
  const { tileWidth: width, tileHeight: height, margin, spacing, transparentColor } = tileset;
  const sheet = sizeOf(tileset.image);
  const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
  const index = tile.id - tileset.firstId;
  const x = margin + (index % columns) * (width + spacing);
  const y = margin + Math.floor(index / columns) * (height + spacing);
  if (!(columns > 0 && y + height <= sheet.height)) return undefined;
  return { image: tileset.image, source: { x, y, width, height }, transparentColor };
}

function overlaps(area: Rectangle, matrix: Matrix, { width, height }: Size): boolean {
  const [a, b, c, d] = matrix;
  const { x, y } = transform(matrix, { x: width / 2, y: height / 2 });
  const across = Math.abs(a * width) + Math.abs(c * height) + area.width;
  const down = Math.abs(b * width) + Math.abs(d * height) + area.height;
  return (
    Math.abs(2 * (x - area.x) - area.width) < across &&
    Math.abs(2 * (y - area.y) - area.height) < down
  );
}

/** Gathers what one area shows at one moment. */
export class Stamper {
  private readonly stamps: (ImageStamp | TextStamp)[] = [];
  private until = Number.POSITIVE_INFINITY;

  constructor(
    readonly map: TiledMap,
    readonly settings: PictureOptions,
    readonly area: Rectangle,
    private readonly seconds: number,
  ) {}

  get result(): Stamps {
    return { stamps: this.stamps, until: this.until };
  }

  /** Keeps a stamp if any of it is in the area, and tells whether it was. */
  add(stamp: ImageStamp | TextStamp): boolean {
    const isIn = overlaps(this.area, stamp.matrix, 'source' in stamp ? stamp.source : stamp);
    if (isIn) this.stamps.push(stamp);
    return isIn;
  }

  /** Adds a tile, as its animation now shows it. `place` is told the size of that frame. */
  addTile(tile: TiledTile, opacity: number, place: (frame: Size) => Matrix): void {
    const { id, until } = this.frameOf(tile);
    const frame = id === tile.id ? tile : this.map.tile(id);
    const cutting = frame && cut(frame, this.settings);
    if (cutting && !this.add({ ...cutting, matrix: place(cutting.source), opacity })) return;
    this.until = Math.min(this.until, until);
  }

  private frameOf({ id, frames }: TiledTile): { id: number; until: number } {
    const cycle = frames.reduce((sum, frame) => sum + frame.seconds, 0);
    if (cycle === 0) return { id: frames[0]?.id ?? id, until: Number.POSITIVE_INFINITY };
    let until = Math.floor(this.seconds / cycle) * cycle;
    let shown = id;
    for (const frame of frames) {
      shown = frame.id;
      until += frame.seconds;
      if (until > this.seconds) break;
    }
    return { id: shown, until };
  }
}
