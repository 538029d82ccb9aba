import { check, parseJson } from './documents';
import { checkCellCount } from './limits';
import { define, load } from './load';
import { resolvePath } from './paths';
import { at, quote, readingAt } from './place';

/**
 * What the reader of a map format is built from, so that every format has the same limits and words
 * its faults alike.
 */
export const mapReading = {
  at,
  check,
  checkCellCount,
  define,
  load,
  parseJson,
  quote,
  readingAt,
  resolvePath,
};
