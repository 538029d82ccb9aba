import { bodyScenes } from './bodies';
import { collisionScenes } from './collision';
import { platformScenes } from './platforms';
import { pluginScenes } from './plugins';
import { tiledScenes } from './tiled';
import { tileScenes } from './tiles';

/** Each has a replay in `../replays`, named by its id. */
export const scenes = [
  ...pluginScenes,
  ...collisionScenes,
  ...tileScenes,
  ...bodyScenes,
  ...platformScenes,
  ...tiledScenes,
];
