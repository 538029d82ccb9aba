import { readFileSync } from 'node:fs';

const NAMES = [
  'cave.tmx',
  'cave.tmj',
  'parts/rock.tsx',
  'parts/rock.tsj',
  'parts/coin.tx',
  'parts/coin.tj',
];

/** One small map that uses most features, in both formats: each file's text by its path. */
export const files = Object.fromEntries(
  NAMES.map((name) => [`maps/${name}`, readFileSync(new URL(name, import.meta.url), 'utf8')]),
);
