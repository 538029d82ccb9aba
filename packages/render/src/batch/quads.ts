import type { Places } from '../interpolation/history';

/** A sprite is its x, y, angle, scale, tint (0xRRGGBB, which a float holds exactly) and alpha. */
export const WORDS = 6;
/** The list grows by whole rows of the texture that WebGL reads it from. */
export const SPRITES_PER_ROW = 512;

/** How sprites look, in arrays indexed by entity. */
export type Looks = Readonly<Record<'tints' | 'scales' | 'alphas', ArrayLike<number>>>;

/** A growing list of sprites, laid out as WebGL takes them. */
export class Quads {
  count = 0;
  words = new Float32Array(SPRITES_PER_ROW * WORDS);

  add(x: number, y: number, angle: number, scale: number, tint: number, alpha: number): void {
    const at = this.count * WORDS;
    const words = this.resize(this.count + 1);
    words[at] = x;
    words[at + 1] = y;
    words[at + 2] = angle;
    words[at + 3] = scale;
    words[at + 4] = tint & 0xffffff;
    words[at + 5] = alpha;
  }

  /** Makes the list one sprite for each entity. It is twice as fast as calling `add` for each. */
  fill(entities: readonly number[], { x, y, angle }: Places, looks: Looks): void {
    const { tints, scales, alphas } = looks;
    const words = this.resize(entities.length);
    for (let i = 0, at = 0; i < entities.length; i++, at += WORDS) {
      const entity = entities[i];
      words[at] = x[entity];
      words[at + 1] = y[entity];
      words[at + 2] = angle[entity];
      words[at + 3] = scales[entity];
      words[at + 4] = tints[entity] & 0xffffff;
      words[at + 5] = alphas[entity];
    }
  }

  /** Adds a copy of the sprite at `original`, moved by `x` and `y`. */
  repeat(original: number, x: number, y: number): void {
    const at = this.count * WORDS;
    const words = this.resize(this.count + 1);
    words.copyWithin(at, original * WORDS, (original + 1) * WORDS);
    words[at] += x;
    words[at + 1] += y;
  }

  private resize(count: number): Float32Array {
    this.count = count;
    while (this.words.length < count * WORDS) {
      const words = new Float32Array(2 * this.words.length);
      words.set(this.words);
      this.words = words;
    }
    return this.words;
  }
}
