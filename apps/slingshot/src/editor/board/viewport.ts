import { clamp, type Vector } from '@playhead/core';
import type { Size } from '@playhead/render';
import { EXTENT } from '../../sim/format/pieces';
import { BUILDING_LINE } from './edits';

/** In CSS pixels: the soil under the ground, where the buttons for the chosen piece float. */
const SOIL = 62;
const MOST_ZOOM = 2.5;
/** The world units that the board shows at first, at least. */
const OPENING = { height: 600, narrow: 640 };

/** Which part of a level the board shows. */
export class Viewport {
  /** The world point at the top left corner, and the CSS pixels to a world unit. */
  x = 0;
  y = 0;
  zoom = 1;
  size: Size = { width: 0, height: 0 };

  constructor(private readonly levelWidth: () => number) {}

  /** Shows the whole level, or on a narrow board the end where the targets are. */
  reset(size: Size): void {
    this.size = size;
    const across = size.width < size.height ? OPENING.narrow : this.levelWidth() + 40;
    const upright = Math.max((size.height - SOIL) / OPENING.height, size.width / 1500);
    this.zoom = Math.min(size.width / across, upright);
    this.x = this.y = Infinity;
    this.limit();
  }

  toWorld({ x, y }: Vector): Vector {
    return { x: this.x + x / this.zoom, y: this.y + y / this.zoom };
  }

  /** The middle of what shows, within the part where pieces may go. */
  middle(): Vector {
    const { x, y } = this.toWorld({ x: this.size.width / 2, y: this.size.height / 2 });
    return { x: Math.max(BUILDING_LINE, x), y: Math.min(0, y) };
  }

  /** Zooms by a factor, and puts a world point under a point of the board. */
  hold(anchor: Vector, under: Vector, factor = 1): void {
    const least = Math.min(this.zoom, this.size.width / (this.levelWidth() + 200));
    this.zoom = clamp(this.zoom * factor, least, MOST_ZOOM);
    this.x = anchor.x - under.x / this.zoom;
    this.y = anchor.y - under.y / this.zoom;
    this.limit();
  }

  private limit(): void {
    const [across, down] = [this.size.width / this.zoom, this.size.height / this.zoom];
    const spare = this.levelWidth() + 40 - across;
    const lowest = SOIL / this.zoom - down;
    this.x = spare < 0 ? spare / 2 - 20 : clamp(this.x, -20, spare - 20);
    this.y = clamp(this.y, Math.min(lowest, -EXTENT.height - 60), lowest);
  }
}
