import { Hasher } from '../../kernel/state/hasher';
import { describe } from '../../kernel/state/plain-data';

function isDate(date: string): boolean {
  const parts = typeof date === 'string' && /^(\d{4})-(\d\d)-(\d\d)$/.exec(date);
  if (!parts) return false;
  const [year, month, day] = parts.slice(1).map(Number);
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  return day >= 1 && day <= days;
}

/**
 * The seed that everyone plays on a day, which is written as `YYYY-MM-DD`. Today's date in UTC is
 * `new Date().toISOString().slice(0, 10)`. Pages and servers of every version agree on the result.
 */
export function dailySeed(game: { readonly id: string }, date: string): number {
  if (!isDate(date)) throw new Error(`A date is written as YYYY-MM-DD, not ${describe(date)}`);
  const hasher = new Hasher();
  hasher.text(game.id);
  hasher.text(date);
  return Number.parseInt(hasher.digest().slice(8), 16);
}
