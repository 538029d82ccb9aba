import { strToU8 } from 'fflate';

/** The most bytes of UTF-8 that one unit of a string's `length` can take. */
const WIDEST = 3;

/** Whether text would take more than `limit` bytes in a file. */
export function exceedsBytes(text: string, limit: number): boolean {
  return text.length > limit || (WIDEST * text.length > limit && strToU8(text).length > limit);
}
