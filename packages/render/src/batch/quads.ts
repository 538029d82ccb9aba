/** Each of a sprite's four corners holds x, y and angle. */
export const PLACE_WORDS = 4 * 3;
/** Each of its corners holds scale and colour. */
export const LOOK_WORDS = 4 * 2;

const FIRST_CAPACITY = 64;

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
    const { places } = this;
    const at = index * PLACE_WORDS;
    places[at] = places[at + 3] = places[at + 6] = places[at + 9] = x;
    places[at + 1] = places[at + 4] = places[at + 7] = places[at + 10] = y;
    places[at + 2] = places[at + 5] = places[at + 8] = places[at + 11] = angle;
    const color = ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24) | (tint & 0xffffff);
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
