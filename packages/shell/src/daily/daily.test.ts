import { createSim, dailySeed } from '@playhead/core';
import { expect, test } from 'vitest';
import { obedient as game } from '../../test/open-session';
import { DAY, dailyStart, dateAt, dateOfRun, shortDate } from './days';
import { streakOn, withTry } from './streak';

const lost = (score) => ({ score, isWon: false });
const played = (...dates) => dates.reduce((last, date) => withTry(last, date, lost(1)), null);

test('a streak counts days in a row, across the end of a month and a year', () => {
  expect(played('2027-12-30', '2027-12-31', '2028-01-01', '2028-01-01').streak).toBe(3);
  expect(played('2028-02-28', '2028-02-29', '2028-03-01').streak).toBe(3);
  expect(played('2028-02-27', '2028-02-28', '2028-03-01').streak).toBe(1);
});

test('a streak stands until a whole day has been missed', () => {
  const last = played('2028-05-01', '2028-05-02');
  expect(['02', '03', '04'].map((day) => streakOn(last, `2028-05-${day}`))).toEqual([2, 2, 0]);
});

test('a day keeps its best try, where a win beats any loss', () => {
  const bestOf = (...runs) => runs.reduce((last, run) => withTry(last, '2028-05-01', run), null);
  expect(bestOf(lost(3), lost(9), lost(5))).toMatchObject({ tries: 3, best: { score: 9 } });
  expect(bestOf(lost(9), { score: 2, isWon: true }, lost(50)).best.score).toBe(2);
});

test('a late end to yesterday’s run leaves today’s result as it is', () => {
  const today = played('2028-05-02');
  expect(withTry(today, '2028-05-01', lost(99))).toBe(today);
});

test('the day changes at midnight in UTC', () => {
  const times = ['2028-05-01T19:59:59-04:00', '2028-05-01T20:00:00-04:00'];
  expect(times.map((time) => dateAt(Date.parse(time)))).toEqual(['2028-05-01', '2028-05-02']);
  expect(shortDate('2028-05-01', 'en')).toBe('May 1');
});

test('the day picks a level only where levels are runs of their own, and picks each in time', () => {
  const dates = Array.from({ length: 30 }, (_, day) => dateAt(day * DAY));
  const levels = dates.map(
    (date) => dailyStart({ game, options: { levels: {} } }, date).options.level,
  );
  expect(new Set(levels)).toEqual(new Set([1, 2, 3]));
  expect(dailyStart({ game, options: {} }, dates[0])).toEqual({
    seed: dailySeed(game, dates[0]),
    options: {},
  });
});

test('a run is the day’s until the end of the next day, and only alone on the day’s level', () => {
  const date = '2028-05-01';
  const dateOf = (daysLater, changes) => {
    const { start } = createSim(game, { ...dailyStart({ game, options: {} }, date), ...changes });
    return dateOfRun({ game, options: {}, start }, Date.parse(date) + daysLater * DAY);
  };
  expect([dateOf(0), dateOf(1.99)]).toEqual([date, date]);
  const others = [
    dateOf(2),
    dateOf(0, { seed: 1 }),
    dateOf(0, { players: 2 }),
    dateOf(0, { options: { level: 2 } }),
  ];
  expect(others.filter(Boolean)).toEqual([]);
});
