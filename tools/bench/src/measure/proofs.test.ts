import { expect, test } from 'vitest';
import { checkProof } from './proofs';

test('one pair too few fails a proof, and rounding in a sum of places does not', () => {
  const expected = { pairs: 1000, places: 1e7 };
  expect(() => checkProof('a peer', { places: 1e7 + 0.01 }, expected)).not.toThrow();
  expect(() => checkProof('a peer', { pairs: 999 }, expected)).toThrow(
    'a peer does other work: its pairs is 999, not 1000',
  );
});

test('a figure that is not a number, or that the first case lacks, fails a proof', () => {
  expect(() => checkProof('a peer', { places: Number.NaN }, { places: 1 })).toThrow();
  expect(() => checkProof('a peer', { pairs: 3 }, { places: 1 })).toThrow();
});
