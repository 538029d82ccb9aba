import { scenes as firstScenes } from '../../1/scenes';
import { bodyScenes } from './bodies';
import { pluginScenes } from './plugins';

/** Engine 2 refuses it. */
const REFUSED = 'body-negative-friction';

/** Each has a replay in `../replays` and a save in `../saves`, named by its id. */
export const scenes = [
  ...firstScenes.filter(({ id }) => id !== REFUSED),
  ...pluginScenes,
  ...bodyScenes,
];
