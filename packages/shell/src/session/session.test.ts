import { createRandom, readReplay, verifyReplay } from '@playhead/core';
import { afterEach, expect, test, vi } from 'vitest';
import { End, loadSession, obedient, openSession } from '../../test/open-session';
import { isInPlay } from '../machine/machine';
import { saveOf } from './save-of';

const mustWin = { ...obedient, boards: { needsWin: true } };
const isDecided = (_, world) => world.resource(End).cheer > 0;
const scoreLabel = (points) => (points > 0 ? 'Coins' : 'Tolls');

function playing(options, saved) {
  const opened = openSession(options, saved);
  opened.session.play({});
  return opened;
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['Restart', (session) => session.play({})],
  ['Main Menu', (session) => session.showTitle()],
  ['closing the tab', (session) => session.keepEarnings()],
])('a best score is kept through %s', (_, leave) => {
  const { session, play, scores } = playing();
  play(5, { coin: true });
  session.pause();
  leave(session);
  expect(scores()).toEqual([50]);
});

test('the run behind the title sets no score, and sets off no hook', () => {
  const heard = vi.fn();
  const hooks = { onPlay: heard, onStop: heard, onTick: heard, onEnd: heard, input: heard };
  const { session, play, scores } = openSession(hooks);
  play(20);
  expect(session.run.sim.status().score).toBe(200);
  session.keepEarnings();
  session.showTitle();
  expect([scores(), heard.mock.calls]).toEqual([[], []]);
});

test('a game that skips its title makes one world, and that run counts', () => {
  const { session, play, scores } = loadSession();
  const made = session.run;
  session.play({});
  expect(session.run).toBe(made);
  expect(made).toMatchObject({ isDemo: false, isFair: true });
  play(1, { coin: true, lose: true });
  expect(scores()).toEqual([10]);
});

test('a game that skips its title still gets the start that it asks for', () => {
  const { session } = loadSession();
  session.play({ seed: 7, players: 2 });
  expect(session.run.sim.start).toMatchObject({ seed: 7, players: 2 });
});

test('a win is kept when the player leaves during its celebration', () => {
  const levels = { stars: () => 2 };
  const { session, saved, play, scores } = playing({ game: mustWin, levels, isDecided });
  play(1, { coin: true, win: true });
  session.pause();
  session.showTitle();
  expect([scores(), saved.progress.read()]).toEqual([[10], { 1: { stars: 2 } }]);
});

test('where a best needs a win, a level that is lost or left has none', () => {
  const { session, play, scores } = playing({ game: mustWin, levels: {} });
  play(1, { coin: true });
  session.play({});
  play(1, { coin: true, lose: true });
  expect(session.outcome).toMatchObject({ isNewBest: false, rank: undefined });
  expect(scores()).toEqual([]);
});

test('a run that goes on from a save has its whole replay, its breakdown and one high score', () => {
  const first = playing({ scoreLabel });
  first.play(70, { coin: true });
  first.session.keepEarnings();
  const save = structuredClone(saveOf(first.session.run));

  const { session, play, scores } = openSession({ scoreLabel }, first.saved);
  session.play({ saved: save });
  play(2, { coin: true, toll: true });
  play(1, { lose: true });
  const { replay, ending, isNewBest, rank } = session.outcome;
  expect(readReplay(obedient, replay).start.from).toBeUndefined();
  expect(verifyReplay(obedient, replay)).toMatchObject({ ok: true, ticks: 73 });
  expect(ending.breakdown).toEqual([
    { label: 'Coins', points: 720, count: 72 },
    { label: 'Tolls', points: -6, count: 2 },
  ]);
  expect([scores(), isNewBest, rank]).toEqual([[714], true, 1]);
});

test('a damaged save is refused by name, and the run on screen goes on', () => {
  const { session, play } = playing();
  play(3);
  const saved = saveOf(session.run);
  const { state } = session;
  const bytes = saved.bytes.slice(0, -5);
  expect(() => session.play({ saved: { ...saved, bytes } })).toThrow('cut short');
  expect(session.state).toBe(state);
});

test('a count-in holds the run for a second and a half', () => {
  const { session } = playing();
  session.pause();
  session.dispatch({ type: 'resume', isCounting: true });
  const counts = [0.2, 0.5, 0.5, 0.5].map((seconds) => {
    session.advance(seconds);
    return session.count;
  });
  expect([counts, session.run.sim.tick]).toEqual([[3, 2, 1, undefined], 0]);
});

test('an input hook can play for every player, and what is sent lies over the first', () => {
  const { session, play } = openSession({ input: () => [{ toll: true }, { lose: true }] });
  session.play({ players: 2 });
  play(1, { coin: true });
  const { world } = session.run.sim;
  expect(world.inputOf(1).held(obedient.actions.lose)).toBe(true);
  expect(session.run.sim.status().score).toBe(7);
});

test('a hook that throws or rejects, as a blocked advert does, is logged and the run starts', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { session } = playing({
    beforeRun: () => Promise.reject(new Error('blocked')),
    onPlay() {
      throw new Error('no SDK');
    },
  });
  await vi.waitFor(() => expect(session.state.screen).toBe('playing'));
  expect(logged.mock.calls.map(([error]) => error.message)).toEqual(['blocked', 'no SDK']);
});

test.each([1, 2, 3, 4])(
  'whatever happens, play starts and stops in turn, and no score is lost (seed %i)',
  async (seed) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const random = createRandom(seed);
    const heard = [];
    const ended = [];
    const adverts = [];
    const { session, play, scores } = openSession({
      isDecided,
      onPlay: () => heard.push('start'),
      onStop: () => heard.push('stop'),
      onEnd: ({ runId }) => ended.push(runId),
      beforeRun: () => random.chance(0.7) || new Promise((end) => adverts.push(end)),
    });
    const steps = [
      () => session.play({}),
      () => session.showTitle(),
      () => session.pause(),
      () => session.dispatch({ type: 'resume', isCounting: random.chance(0.2) }),
      () => session.keepEarnings(),
      () =>
        session.run.sim.tick > 0 && session.watch(readReplay(obedient, session.run.sim.replay())),
      () => session.state.screen === 'replay' && session.closeReplay(),
      () => adverts.shift()?.(random.chance(0.8)),
      () => play(1, { [random.pick(['win', 'lose', 'crash'])]: true }),
      () => play(random.pick([1, 9]), { coin: true }),
      () => play(50),
    ];
    let best = 0;
    for (let step = 0; step < 400; step++) {
      random.pick(steps)();
      await new Promise(setImmediate);
      const { driver, run } = session.state;
      if (driver === 'player' && run.isFair && !run.hasEnded) {
        best = Math.max(best, run.sim.status().score);
      }
      expect(heard.at(-1) === 'start').toBe(isInPlay(session.state));
    }
    session.showTitle();
    expect(heard.join()).toMatch(/^(start,stop,){5,}start,stop$/);
    expect(new Set(ended).size).toBe(ended.length);
    expect(scores()[0] ?? 0).toBeGreaterThanOrEqual(best);
  },
);
