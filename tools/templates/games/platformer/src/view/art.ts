import { aseprite, image, pixels, type StageOf, tiledMap } from '@playhead/render';
import cloudsUrl from '../../assets/clouds.png';
import hillsUrl from '../../assets/hills.png';
import seaUrl from '../../assets/sea.png';
import spritesData from '../../assets/sprites.json';
import spritesUrl from '../../assets/sprites.png';
import tilesUrl from '../../assets/tiles.png';
import { level } from '../sim/level';

export const art = {
  textures: {
    level: tiledMap(level, { 'tiles.png': tilesUrl }),
    sprites: aseprite({
      data: spritesData,
      image: spritesUrl,
      tags: ['idle', 'run', 'jump', 'slime', 'coin', 'flag'],
    }),
    clouds: image(cloudsUrl),
    hills: image(hillsUrl, { anchor: { x: 0, y: 1 } }),
    sea: image(seaUrl, { anchor: { x: 0, y: 0 } }),
    speck: pixels(['ww', 'ww'], { w: '#fff' }),
  },
  layers: ['sky', 'map', 'actors', 'sea'],
} as const;

export type Stage = StageOf<typeof art>;
