import type { Entity } from '@playhead/core';
import type { History, Places } from '../interpolation/history';

/** A sprite is its x, y, angle, scale, tint (0xRRGGBB, which a float holds exactly) and alpha. */
export const WORDS = 6;
/** The list grows by whole rows of the texture that WebGL reads it from. */
export const SPRITES_PER_ROW = 512;

/** How sprites look, in arrays indexed by entity. */
export interface Looks extends Readonly<Record<Look, ArrayLike<number>>> {
  /** Which of them are the same for every sprite, and for good. */
  readonly fixed?: Readonly<Record<Look, boolean>>;
}
type Look = 'tints' | 'scales' | 'alphas';

const place = { x: 0, y: 0, angle: 0 };
/** The sprites that `blendUsual` couldn't place: those born since the tick, or that went round an edge or a whole turn. */
let unusual = new Int32Array(0);

/** Writes each entity's place, and counts the unusual. Its loop makes no call, which would slow every pass. */
function blendUsual(
  words: Float32Array,
  entities: readonly number[],
  { x, y, angle, lag }: History,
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
    const nowX = xs[entity];
    const nowY = ys[entity];
    const across = nowX - oldXs[entity];
    const down = nowY - oldYs[entity];
    let nowAngle = 0;
    let turn = 0;
    if (turning[entity] === isTurning) {
      nowAngle = angles[entity];
      turn = nowAngle - oldAngles[entity];
    }
    words[at] = nowX - across * lag;
    words[at + 1] = nowY - down * lag;
    words[at + 2] = nowAngle - turn * lag;
    const isShort = Math.abs(across) + Math.abs(down) <= longest && Math.abs(turn) <= Math.PI;
    if (!isShort || placed[entity] !== isPlaced) list[count++] = i;
  }
  return count;
}

/** A growing list of sprites, laid out as WebGL takes them. */
export class Quads {
  count = 0;
  words = new Float32Array(SPRITES_PER_ROW * WORDS);
  /** How many sprites have been given their fixed looks. */
  private dressed = 0;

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

  /** The same, blending each place from the last two ticks on the way, and writing fixed looks only once. */
  fillBetweenTicks(entities: readonly Entity[], history: History, looks: Looks): void {
    const words = this.resize(entities.length);
    if (unusual.length < entities.length) unusual = new Int32Array(2 * entities.length);
    const count = blendUsual(words, entities, history);
    for (let i = 0; i < count; i++) {
      const { x, y, angle } = history.placeOf(entities[unusual[i]], place);
      const at = unusual[i] * WORDS;
      words[at] = x;
      words[at + 1] = y;
      words[at + 2] = angle;
    }
    this.dress(entities, looks);
  }

  /** Adds a copy of the sprite at `original`, moved by `x` and `y`. */
  repeat(original: number, x: number, y: number): void {
    const at = this.count * WORDS;
    const words = this.resize(this.count + 1);
    words.copyWithin(at, original * WORDS, (original + 1) * WORDS);
    words[at] += x;
    words[at + 1] += y;
  }

  private dress(entities: readonly Entity[], { scales, tints, alphas, fixed }: Looks): void {
    const { words, dressed } = this;
    const { length } = entities;
    for (let i = fixed?.scales ? dressed : 0; i < length; i++)
      words[i * WORDS + 3] = scales[entities[i]];
    for (let i = fixed?.tints ? dressed : 0; i < length; i++)
      words[i * WORDS + 4] = tints[entities[i]] & 0xffffff;
    for (let i = fixed?.alphas ? dressed : 0; i < length; i++)
      words[i * WORDS + 5] = alphas[entities[i]];
    this.dressed = Math.max(dressed, length);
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
