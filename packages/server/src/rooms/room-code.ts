import { randomInt } from 'node:crypto';

/** No vowels, so that no code spells a word, and none of the signs that are taken for another. */
const SIGNS = 'BCDFGHJKMNPQRSTVWXZ23456789';
/** That makes 280 billion codes. */
const LENGTH = 8;

export function createRoomCode(): string {
  return Array.from({ length: LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('');
}
