import { expect, test } from 'vitest';
import { dailySeed } from '../../index';

test("a day's seed never changes, because pages and servers of all versions must agree on it", () => {
  expect(dailySeed({ id: 'runner' }, '2028-02-29')).toBe(3786345169);
});

test('each game has another seed on each day of four years', () => {
  const dates = Array.from({ length: 1461 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const seeds = ['runner', 'bacteria'].flatMap((id) => dates.map((day) => dailySeed({ id }, day)));
  expect(new Set(seeds).size).toBe(2 * 1461);
});

test.each(['2027-02-29', '2027-13-01', '2027-01-00', '2027-1-1', '2027-01-01T00:00', '', 20270101])(
  '%j is no date',
  (date) => expect(() => dailySeed({ id: 'runner' }, date)).toThrow('YYYY-MM-DD'),
);
