import { aseprite, type LightStyle, pixels, type StageOf, tiledMap } from '@playhead/render';
import fan from '../../assets/fan.png';
import haste from '../../assets/haste.png';
import heart from '../../assets/heart.png';
import keeper from '../../assets/keeper.png';
import key from '../../assets/key.png';
import potion from '../../assets/potion.png';
import spritesData from '../../assets/sprites.json';
import spritesUrl from '../../assets/sprites.png';
import tilesUrl from '../../assets/tiles.png';
import { project } from '../sim/level';

export const art = {
  textures: {
    map: tiledMap(project, { 'tiles.png': tilesUrl, 'sprites.png': spritesUrl }),
    // Every frame has its feet at this point, so that sprites sort by where they stand.
    sprites: aseprite({ data: spritesData, image: spritesUrl, anchor: { x: 0.5, y: 0.75 } }),
    speck: pixels(['w'], { w: '#fff' }),
  },
  layers: ['map', 'actors', 'lights', 'effects'],
} as const;

export type Stage = StageOf<typeof art>;

export const icons = { fan, haste, heart, keeper, key, potion };

/** The colour of each value of the Walls layer on the minimap, from open ground up. */
export const CHART = [0x6c7c88, undefined, 0x4aa3d2, 0x24443e];

/** What flies from something that dies. */
export const EMBERS = {
  count: 20,
  tint: ['#ffe680', '#ff9a3c', '#fff'],
  seconds: [0.2, 0.6],
  speed: [15, 70],
  size: [1, 2],
} as const;

const FIRE = { radius: 96, color: '#ffa552', intensity: 1.3, flicker: 0.5, glow: 0.35 };

/** What gives light, by its tag in the sheet. */
export const GLOWS: Record<string, LightStyle | undefined> = {
  hero: { radius: 110, color: '#ffe2b0' },
  spark: { radius: 26, color: '#ffc060', glow: 0.5 },
  torch: { ...FIRE, offset: { x: 0, y: -7 }, intensity: 1.7 },
  brazier: { ...FIRE, offset: { x: 0, y: -10 } },
  campfire: FIRE,
  lamp: { ...FIRE, radius: 56, offset: { x: 0, y: -22 } },
  gate: { radius: 70, color: '#5fe8d8', glow: 0.25, offset: { x: 0, y: -12 } },
  quartz: { radius: 72, color: '#4fd8f0', glow: 0.3 },
  crystal: { radius: 96, color: '#ff4fa8', flicker: 0.3, glow: 0.4, offset: { x: 0, y: -12 } },
};
