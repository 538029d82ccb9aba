import { loadSim, readReplay } from '@playhead/core';
import { expect, test, vi } from 'vitest';
import { obedient, openSession } from '../../test/open-session';
import { playbackOf } from '../mount/playback';
import { Inspection } from './inspection';
import { saveOf } from './save-of';

/** A session that has played ten ticks, with a coin on each. */
function playing() {
  const parts = openSession({ scoreLabel: () => 'Coins' });
  const { session, runs, play } = parts;
  session.play({});
  play(10, { coin: true });
  const inspection = new Inspection(session, runs);
  function open(tick) {
    inspection.notePlace();
    session.run.isPaused = true;
    inspection.open();
    if (tick !== undefined) session.run.seek(tick);
  }
  const score = () => session.run.sim.status().score;
  return { ...parts, inspection, open, score };
}

const ARRIVALS = {
  playing() {},
  paused: ({ session }) => session.pause(),
  over: ({ play }) => play(60, { lose: true }),
  title: ({ session, play }) => [session.showTitle(), play(10)],
  replay({ session, play }) {
    session.watch(readReplay(obedient, session.run.sim.replay()));
    play(6);
  },
};

test.each(Object.keys(ARRIVALS))(
  'a look at the past from the %s screen changes nothing',
  (screen) => {
    const parts = playing();
    const { session, inspection, open, play, scores } = parts;
    ARRIVALS[screen](parts);
    const { run } = session;
    const facts = () => ({
      ...session.state,
      run: session.run === run,
      aside: Boolean(session.state.aside),
      tick: Math.min(run.sim.tick, run.timeline.end),
      end: run.timeline.end,
      status: run.sim.status(),
      own: [run.isFair, run.isPaused, run.speed, run.loop, run.breakdown.lines],
      outcome: session.outcome,
      scores: scores(),
    });
    const before = facts();
    open(3);
    run.isPaused = false;
    play(30);
    Object.assign(run, { isPaused: false, speed: 2, loop: { from: 2, to: 5 } });
    play(30);
    inspection.close();
    expect(before.screen).toBe(screen);
    expect(facts()).toEqual(before);
  },
);

test('a save or a score that is kept during a look is of the latest tick', () => {
  const { session, open, scores } = playing();
  open(3);
  expect(loadSim(obedient, saveOf(session.run).bytes).tick).toBe(10);
  session.keepEarnings();
  expect(scores()).toEqual([100]);
});

test('taking over makes a branch, and the original can be had back after closing too', () => {
  const { session, inspection, open, play, score, scores } = playing();
  play(60, { lose: true });
  const { replay } = session.outcome;
  open(4);
  inspection.takeOver();
  play(20, { coin: true });
  inspection.close();
  expect([session.state.screen, score(), session.run.isFair]).toEqual(['playing', 240, false]);
  open();
  inspection.show(0);
  inspection.close();
  play(60);
  expect([session.state.screen, session.outcome.replay, scores()]).toEqual(['over', replay, [100]]);
});

test('the original and the last five branches are kept', () => {
  const { inspection, open, session } = playing();
  open();
  for (let tick = 9; tick > 2; tick--) {
    session.run.seek(tick);
    inspection.takeOver();
  }
  expect(inspection.branches.map(({ number }) => number)).toEqual([0, 3, 4, 5, 6, 7]);
});

test.each(['close', 'takeOver'])('a retuning outlasts a step back, %s and a restart', (next) => {
  const { session, inspection, open, play, score } = playing();
  open();
  inspection.retune({ coin: 7 });
  session.run.seek(9);
  if (next === 'takeOver') inspection.takeOver();
  inspection.close();
  expect(session.run.sim.tuning).toEqual({ coin: 7 });
  session.play({});
  play(2, { coin: true });
  expect([score(), session.run.isFair]).toEqual([14, false]);
  open();
  inspection.retune({ coin: 10 });
  inspection.close();
  session.play({});
  expect(session.run.isFair).toBe(true);
});

test('a retuned replay is no longer the recorded run, and the recorded one is still there', () => {
  const parts = playing();
  const { session, inspection, open } = parts;
  ARRIVALS.replay(parts);
  open(2);
  inspection.retune({ coin: 1 });
  inspection.close();
  expect(playbackOf(session).isChanged).toBe(true);
  open();
  inspection.show(0);
  inspection.close();
  expect(playbackOf(session).isChanged).toBe(false);
  session.closeReplay();
  expect(session.state.screen).toBe('paused');
});

test.each([true, false])('a retuning that crashes does not stop play (reset: %s)', (isReset) => {
  const logged = vi.spyOn(console, 'error');
  const { session, inspection, open, play, score } = playing();
  open();
  inspection.retune({ coin: -1 });
  session.run.step();
  expect(session.run.crash).toBeDefined();
  if (isReset) inspection.retune({ coin: 10 });
  expect(inspection.close()?.message).toEqual(isReset ? undefined : expect.stringMatching(/debt/));
  play(1, { coin: true });
  expect([session.state.screen, score(), logged.mock.calls]).toEqual(['playing', 110, []]);
  logged.mockRestore();
});
