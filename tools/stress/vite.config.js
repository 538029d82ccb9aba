import game from '../config/vite.js';

/** A game's build, without the single file: nobody downloads this page. */
export default {
  ...game,
  plugins: game.plugins.filter((plugin) => ![plugin].flat()[0].name.startsWith('playhead:offline')),
};
