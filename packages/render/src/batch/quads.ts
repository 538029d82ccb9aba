import type { Places } from '../interpolation/history';

/** Each of a sprite's four corners holds x, y and angle. */
export const PLACE_WORDS = 4 * 3;
/** Each of its corners holds scale and colour. */
export const LOOK_WORDS = 4 * 2;

const FIRST_CAPACITY = 64;

/** How sprites look, in arrays indexed by entity. */
export type Looks = Readonly<Record<'tints' | 'scales' | 'alphas', ArrayLike<number>>>;

function place(places: Float32Array, at: number, x: number, y: number, angle: number): void {
  places[at] = places[at + 3] = places[at + 6] = places[at + 9] = x;
  places[at + 1] = places[at + 4] = places[at + 7] = places[at + 10] = y;
  places[at + 2] = places[at + 5] = places[at + 8] = places[at + 11] = angle;
}

function colorOf(tint: number, alpha: number): number {
  return ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24) | (tint & 0xffffff);
}

/** A growing list of sprites, laid out as WebGL takes them. Looks seldom change, so they lie apart. */
export class Quads {
  count = 0;
  capacity = FIRST_CAPACITY;
  /** The looks from this sprite on are as they were when last uploaded. */
  changedUpTo = 0;
  places = new Float32Array(FIRST_CAPACITY * PLACE_WORDS);
  looks = new Float32Array(FIRST_CAPACITY * LOOK_WORDS);
  /** The same memory as `looks`, for colours: alpha in the top byte, above 0xRRGGBB. */
  colors = new Int32Array(this.looks.buffer);

  add(x: number, y: number, angle: number, scale: number, tint: number, alpha: number): void {
    const index = this.count++;
    if (index === this.capacity) this.grow();
    place(this.places, index * PLACE_WORDS, x, y, angle);
    this.dress(index, scale, colorOf(tint, alpha));
  }

  /** Makes the list one sprite for each entity. */
  fill(entities: readonly number[], { x, y, angle }: Places, looks: Looks): void {
    this.count = entities.length;
    while (this.count > this.capacity) this.grow();
    const { places } = this;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      place(places, i * PLACE_WORDS, x[entity], y[entity], angle[entity]);
    }
    const { tints, scales, alphas } = looks;
    for (let i = this.firstChanged(entities, looks); i < entities.length; i++) {
      const entity = entities[i];
      this.dress(i, scales[entity], colorOf(tints[entity], alphas[entity]));
    }
  }

  /** How many sprites, from the start, look as they should already. Mostly that is all of them. */
  private firstChanged(entities: readonly number[], { tints, scales, alphas }: Looks): number {
    const { looks, colors } = this;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      if (looks[i * LOOK_WORDS] !== Math.fround(scales[entity])) return i;
      if (colors[i * LOOK_WORDS + 1] !== colorOf(tints[entity], alphas[entity])) return i;
    }
    return entities.length;
  }

  private dress(index: number, scale: number, color: number): void {
    const look = index * LOOK_WORDS;
    if (this.looks[look] === Math.fround(scale) && this.colors[look + 1] === color) return;
    this.looks[look] = scale;
    this.colors[look + 1] = color;
    this.spreadLook(index, index);
  }

  /** Adds a copy of the sprite at `original`, moved by `x` and `y`. */
  repeat(original: number, x: number, y: number): void {
    const index = this.count++;
    if (index === this.capacity) this.grow();
    const { places } = this;
    const from = original * PLACE_WORDS;
    for (let at = index * PLACE_WORDS; at < this.count * PLACE_WORDS; at += 3) {
      places[at] = places[from] + x;
      places[at + 1] = places[from + 1] + y;
      places[at + 2] = places[from + 2];
    }
    this.spreadLook(original, index);
  }

  /** Gives all the corners of one sprite the look of another's first. */
  private spreadLook(from: number, to: number): void {
    const { colors } = this;
    const at = to * LOOK_WORDS;
    colors[at] = colors[at + 2] = colors[at + 4] = colors[at + 6] = colors[from * LOOK_WORDS];
    colors[at + 1] =
      colors[at + 3] =
      colors[at + 5] =
      colors[at + 7] =
        colors[from * LOOK_WORDS + 1];
    if (to >= this.changedUpTo) this.changedUpTo = to + 1;
  }

  private grow(): void {
    const { places, colors } = this;
    this.capacity *= 2;
    this.places = new Float32Array(this.capacity * PLACE_WORDS);
    this.looks = new Float32Array(this.capacity * LOOK_WORDS);
    this.colors = new Int32Array(this.looks.buffer);
    this.places.set(places);
    this.colors.set(colors);
  }
}
