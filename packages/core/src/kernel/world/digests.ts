import type { Population } from '../entity/population';
import { Hasher } from '../state/hasher';
import type { Resources } from '../state/resources';
import type { HashSteps } from '../state/steps';

type Digests = Record<string, string | HashSteps>;

/** The parts of a world's hash, by name. Only tables of `putOffFrom` entities or more are steps. */
export function digestsOf(
  { ids, tables }: Population,
  resources: Resources,
  putOffFrom: number,
): Digests {
  const hasher = new Hasher();
  ids.hash(hasher);
  const digests = { entities: hasher.digest() };
  tables.addDigests(digests, putOffFrom);
  resources.addDigests(digests);
  return digests;
}

export function* foldDigests(digests: Digests, hasher: Hasher): HashSteps {
  for (const [name, digest] of Object.entries(digests)) {
    hasher.text(name + (typeof digest === 'string' ? digest : yield* digest));
  }
  return hasher.digest();
}
