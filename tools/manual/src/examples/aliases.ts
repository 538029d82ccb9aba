import { entryOf } from '../pages/repository';

/** Vite aliases from the names that a user imports to the packages' sources. */
export const publicAliases = [
  { find: /^playhead$/, replacement: entryOf('core') },
  { find: /^playhead\/(\w+)$/, replacement: entryOf('$1') },
];
