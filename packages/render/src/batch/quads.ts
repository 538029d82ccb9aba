/** Each corner holds x, y, angle, scale and colour. */
export const WORDS_PER_CORNER = 5;
export const WORDS_PER_QUAD = 4 * WORDS_PER_CORNER;

/** A growing list of sprites, laid out as WebGL takes them. */
export class Quads {
  count = 0;
  floats = new Float32Array(64 * WORDS_PER_QUAD);
  /** The same memory as `floats`, for colours: alpha in the top byte, above 0xRRGGBB. */
  words = new Int32Array(this.floats.buffer);

  add(x: number, y: number, angle: number, scale: number, tint: number, alpha: number): void {
    const start = this.count++ * WORDS_PER_QUAD;
    if (start === this.floats.length) this.grow();
    const { floats, words } = this;
    const color = ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24) | (tint & 0xffffff);
    for (let at = start; at < start + WORDS_PER_QUAD; at += WORDS_PER_CORNER) {
      floats[at] = x;
      floats[at + 1] = y;
      floats[at + 2] = angle;
      floats[at + 3] = scale;
      words[at + 4] = color;
    }
  }

  /** Adds a copy of the sprite at `index`, moved by `x` and `y`. */
  repeat(index: number, x: number, y: number): void {
    const start = this.count++ * WORDS_PER_QUAD;
    if (start === this.floats.length) this.grow();
    this.words.copyWithin(start, index * WORDS_PER_QUAD, (index + 1) * WORDS_PER_QUAD);
    for (let at = start; at < start + WORDS_PER_QUAD; at += WORDS_PER_CORNER) {
      this.floats[at] += x;
      this.floats[at + 1] += y;
    }
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }
}
