import { clamp, type RunSettings } from '@playhead/core';
import { legAt, startOfLeg } from '../../sim/legs';
import { mix } from '../palette';
import type { english } from '../words/english';

/** What follows `place.` in the string tables' keys. */
type PlaceName<Key = keyof typeof english> = Key extends `place.${infer Name}` ? Name : never;

/** The colours that change smoothly from one leg to the next. */
export interface Tones {
  readonly haze: number;
  readonly ground: number;
  readonly road: number;
  /** The road's edges, and the lamps beside it. */
  readonly edge: number;
}

/** A district at one hour and in one weather. */
export interface Mood extends Tones {
  readonly name: PlaceName;
  /** From overhead down to the horizon. */
  readonly sky: readonly number[];
  /** The sun, moon or aurora: its top, and its bottom. */
  readonly heaven: readonly [number, number];
  /** Scenery in the light, and in the shade. */
  readonly light: number;
  readonly shade: number;
  /** What glows in the scenery. */
  readonly neon: number;
  /** How bright the stars are, from 0 to 1. */
  readonly stars: number;
  readonly weather?: 'rain' | 'snow' | 'motes';
}

/** One for each leg: three rounds of the strip, the city, the forest and the glacier. */
// biome-ignore format: a table
export const MOODS: readonly Mood[] = [
  { name: 'sunset', sky: [0x0b0222, 0x1d0750, 0x5a127f, 0xc8268f, 0xff7a7a], heaven: [0xffee58, 0xff2f90], stars: 1,
    haze: 0x8f1e8a, ground: 0x16053a, road: 0x0f0630, edge: 0x3df2ff, light: 0x5b1a92, shade: 0x10042c, neon: 0xff3ea5 },
  { name: 'neon', sky: [0x01030f, 0x04103a, 0x0a2a72, 0x1660b8, 0x4fc3f0], heaven: [0xf2fbff, 0x7cc4ff], stars: 0.7,
    haze: 0x1a5cab, ground: 0x060f2e, road: 0x070b20, edge: 0xff5ad1, light: 0x1c3a86, shade: 0x040920, neon: 0x4de8ff },
  { name: 'glow', sky: [0x010d10, 0x03262c, 0x06504c, 0x139472, 0x9af0a8], heaven: [0xeaffd0, 0x3fd6a0], stars: 0.8, weather: 'motes',
    haze: 0x12785f, ground: 0x03201f, road: 0x05141a, edge: 0x8dffc0, light: 0x0d5a50, shade: 0x021416, neon: 0xc46bff },
  { name: 'aurora', sky: [0x020618, 0x071540, 0x11306a, 0x35669f, 0xa8d4f0], heaven: [0xb05cff, 0x4dffb8], stars: 1, weather: 'snow',
    haze: 0x8fbce4, ground: 0x6f9fd6, road: 0x0a1638, edge: 0xd8fbff, light: 0xe6f8ff, shade: 0x1f4aa0, neon: 0x5cffd6 },

  { name: 'dawn', sky: [0x1f4fa8, 0x4f86d6, 0xb79be0, 0xffb8c0, 0xfff0c4], heaven: [0xffffff, 0xffc98a], stars: 0,
    haze: 0xf5b9c0, ground: 0x1f5f9e, road: 0x141440, edge: 0xffffff, light: 0xb889d8, shade: 0x2a2270, neon: 0x8ff6ff },
  { name: 'rain', sky: [0x03090c, 0x0a1f26, 0x143c44, 0x25706e, 0x6cc0a8], heaven: [0xcfeee4, 0x3f8f88], stars: 0, weather: 'rain',
    haze: 0x27706c, ground: 0x061618, road: 0x060f14, edge: 0x5cffc8, light: 0x1b4a52, shade: 0x030d10, neon: 0x7ad8ff },
  { name: 'violet', sky: [0x0a0220, 0x230a52, 0x4a1c96, 0x8a48d6, 0xf0b0ff], heaven: [0xffe8ff, 0xa070ff], stars: 1, weather: 'motes',
    haze: 0x7a40c4, ground: 0x160838, road: 0x0c0624, edge: 0xff9be8, light: 0x46249a, shade: 0x0c0428, neon: 0x3df2ff },
  { name: 'noon', sky: [0x1256c4, 0x2f86e6, 0x6db8f6, 0xb4e0ff, 0xffffff], heaven: [0xffffff, 0xd6fff4], stars: 0,
    haze: 0xe4f4ff, ground: 0xc2e0fa, road: 0x12285a, edge: 0x3df2ff, light: 0xffffff, shade: 0x3f86d8, neon: 0x9dfcff },

  { name: 'eclipse', sky: [0x000004, 0x03061a, 0x0a1440, 0x123a7a, 0x2aa6c8], heaven: [0x02030c, 0x1fb8e0], stars: 1,
    haze: 0x124a86, ground: 0x02040f, road: 0x060818, edge: 0xc08cff, light: 0x12306e, shade: 0x01030c, neon: 0x2fe0ff },
  { name: 'dusk', sky: [0x1a0630, 0x55125a, 0xb02c72, 0xf5707a, 0xffd0a0], heaven: [0xfff4dc, 0xff9aa0], stars: 0.3,
    haze: 0xb8509c, ground: 0x1c0a38, road: 0x130620, edge: 0x7df6ff, light: 0x54288c, shade: 0x120528, neon: 0xff9ad8 },
  { name: 'monsoon', sky: [0x020414, 0x061444, 0x0c3480, 0x1c74c0, 0x8ae8ff], heaven: [0xe0ffff, 0x4a90ff], stars: 0.5, weather: 'rain',
    haze: 0x1c68b0, ground: 0x04123a, road: 0x040a22, edge: 0x7dffe8, light: 0x123f8c, shade: 0x020a24, neon: 0xff5ac0 },
  { name: 'rose', sky: [0x0e0224, 0x2c0a52, 0x64248a, 0xc060b0, 0xffd0e8], heaven: [0x5c8cff, 0xff7ad8], stars: 1, weather: 'snow',
    haze: 0xe0a4d8, ground: 0xa878cc, road: 0x1a0a38, edge: 0xfff0ff, light: 0xffeaff, shade: 0x55289c, neon: 0x8ff6ff },
];

/** One leg blends into the next over this many metres each side of the gate. */
export const BLEND = 150;

/** A leg's mood. After the last they come round again. */
export function moodOf(leg: number): Mood {
  return MOODS[leg % MOODS.length];
}

/** How much of the way from a leg to the next a place is, from 0 to 1. */
export interface Blend {
  readonly leg: number;
  readonly share: number;
}

/** The blend at a distance. */
export function blendAt(settings: RunSettings, distance: number): Blend {
  const leg = legAt(settings, Math.max(0, distance - BLEND));
  const past = distance - startOfLeg(settings, leg + 1);
  return { leg, share: clamp((past + BLEND) / (2 * BLEND), 0, 1) };
}

/** Canvas 2D keeps a copy of a texture for each tint, so a blend has only so many. */
const STEPS = 48;

/** The colours of a blend. */
export function tonesOf({ leg, share }: Blend): Tones {
  const tone = (name: keyof Tones): number =>
    mix(moodOf(leg)[name], moodOf(leg + 1)[name], Math.round(share * STEPS) / STEPS);
  return { haze: tone('haze'), ground: tone('ground'), road: tone('road'), edge: tone('edge') };
}
