import { games } from '../harness/site.js';

export function checkRenderer(renderer) {
  if (!['canvas', 'webgl'].includes(renderer)) throw new Error('--renderer takes canvas or webgl');
  return renderer;
}

/** The ids of the games that were named, or of all. */
export function chosenGames(names) {
  const ids = games.map(({ id }) => id);
  const unknown = names.find((id) => !ids.includes(id));
  if (unknown) throw new Error(`There is no game "${unknown}"; there are: ${ids.join(', ')}`);
  return names.length > 0 ? names : ids;
}
