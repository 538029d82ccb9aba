import type { Entity } from '@playhead/core';
import type { History, Places } from '../interpolation/history';

/** A sprite is its x, y, angle, scale, tint (0xRRGGBB, which a float holds exactly) and alpha. */
export const WORDS = 6;
/** The list grows by whole rows of the texture that WebGL reads it from. */
export const SPRITES_PER_ROW = 512;

/** How sprites look, in arrays indexed by entity. */
export type Looks = Readonly<Record<'tints' | 'scales' | 'alphas', ArrayLike<number>>>;

const place = { x: 0, y: 0, angle: 0 };
/** The sprites that `blendUsual` couldn't place: those born since the tick, or that went round an edge or a whole turn. */
let unusual = new Int32Array(0);

/** Writes a sprite for each entity, and counts the unusual. Its loop makes no call, which would slow every pass. */
function blendUsual(
  words: Float32Array,
  entities: readonly number[],
  { x, y, angle, lag }: History,
  { tints, scales, alphas }: Looks,
): number {
  const { live: xs, previous: oldXs } = x;
  const { live: ys, previous: oldYs } = y;
  const { live: angles, previous: oldAngles } = angle;
  const { editions: placed, edition: isPlaced } = x.presence;
  const { editions: turning, edition: isTurning } = angle.presence;
  const longest = Math.min(x.period, y.period) / 2;
  const list = unusual;
  let count = 0;
  for (let i = 0, at = 0; i < entities.length; i++, at += WORDS) {
    const entity = entities[i];
    const across = xs[entity] - oldXs[entity];
    const down = ys[entity] - oldYs[entity];
    const turns = turning[entity] === isTurning;
    const turn = turns ? angles[entity] - oldAngles[entity] : 0;
    words[at] = xs[entity] - across * lag;
    words[at + 1] = ys[entity] - down * lag;
    words[at + 2] = turns ? angles[entity] - turn * lag : 0;
    words[at + 3] = scales[entity];
    words[at + 4] = tints[entity] & 0xffffff;
    words[at + 5] = alphas[entity];
    const isShort = Math.abs(across) + Math.abs(down) <= longest && Math.abs(turn) <= Math.PI;
    if (!isShort || placed[entity] !== isPlaced) list[count++] = i;
  }
  return count;
}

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

  /** The same, blending each place from the last two ticks on the way, which saves three passes. */
  fillBetweenTicks(entities: readonly Entity[], history: History, looks: Looks): void {
    const words = this.resize(entities.length);
    if (unusual.length < entities.length) unusual = new Int32Array(2 * entities.length);
    const count = blendUsual(words, entities, history, looks);
    for (let i = 0; i < count; i++) {
      const { x, y, angle } = history.placeOf(entities[unusual[i]], place);
      const at = unusual[i] * WORDS;
      words[at] = x;
      words[at + 1] = y;
      words[at + 2] = angle;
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
