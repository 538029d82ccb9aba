import { createSim, readReplay } from '@playhead/core';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { End, obedient, openSession } from '../../test/open-session';
import { isInPlay } from '../machine/machine';
import { playbackOf } from '../mount/playback';
import { saveOf } from './save-of';

const isDecided = (_, world) => world.resource(End).cheer > 0;

/** Stands in for an online match, which runs a tick on each frame whatever the screen. */
function match() {
  const sim = createSim(obedient, { players: 2, record: true });
  return {
    sim,
    alpha: 0,
    secondsToStart: 0,
    get hasEnded() {
      return sim.status().phase !== 'playing';
    },
    advance: (input) => sim.step([{ ...input(), crash: false }, {}]),
    replay: () => sim.replay(),
  };
}

/** A session, and all that its buttons can ask of it. Any may come on any screen, as a late press does. */
function openButtons() {
  const questions = [];
  let asks = false;
  const { session, runs, play } = openSession({
    isDecided,
    beforeRun: () => !asks || new Promise((answer) => questions.push(answer)),
  });
  // As the page does, which also drops what was sent to the run before.
  session.onChange = ({ run }, before) => run !== before.run && runs.callbacks.onJump(run.sim);
  let saved = null;
  const send = (input) => () => play(1, isInPlay(session.state) ? input : undefined);
  function start(options, isAsked) {
    asks = isAsked;
    session.play(options);
  }
  const buttons = {
    play: () => start({}, false),
    playTogether: () => start({ players: 2, countIn: true }, false),
    playAfterQuestion: () => start({}, true),
    playOnline: () => start({ source: match() }, false),
    yes: () => questions.shift()?.(true),
    no: () => questions.shift()?.(false),
    save() {
      if (session.state.driver === 'player') saved = saveOf(session.run) ?? saved;
    },
    load: () => saved && start({ saved }, true),
    pause: () => session.pause(),
    resume: () => session.dispatch({ type: 'resume', isCounting: false }),
    countIn: () => session.dispatch({ type: 'resume', isCounting: true }),
    mainMenu: () => session.showTitle(),
    quit: () => session.dispatch({ type: 'quit' }),
    watch: () => session.watch(readReplay(obedient, SHORT_RUN)),
    closeReplay: () => playbackOf(session)?.close(),
    takeOver: () => playbackOf(session)?.takeOver(),
    hideTab: () => session.keepEarnings(),
    win: send({ win: true }),
    lose: send({ lose: true }),
    crash: send({ crash: true }),
    frame: () => play(1),
    second: () => play(60),
  };
  return { session, play, buttons, questions };
}

const SHORT_RUN = (() => {
  const sim = createSim(obedient, { record: true });
  while (sim.tick < 30) sim.step({ lose: sim.tick === 29 });
  return sim.replay();
})();

const presses = fc.array(fc.constantFrom(...Object.keys(openButtons().buttons)), {
  maxLength: 30,
  size: 'max',
});

/** Lets the answer to a question arrive. */
const settle = () => new Promise(setImmediate);

afterEach(() => vi.restoreAllMocks());

test('whatever is pressed, each screen can be drawn, no run gets another’s input, and play goes on', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const seen = new Set();
  const property = fc.asyncProperty(presses, async (names) => {
    const { session, play, buttons, questions } = openButtons();
    for (const name of names) {
      const { run: before, screen: was } = session.state;
      const { tick } = before.sim;
      buttons[name]();
      if (name === 'yes' || name === 'no') await settle();
      const { screen, driver, run } = session.state;
      seen.add(screen);
      const needed = { over: session.outcome, replay: playbackOf(session), error: session.crash };
      if (screen in needed) expect(needed[screen]).toBeDefined();
      // Only the bot behind the title takes coins.
      if (driver === 'player') expect(run.sim.status().score).toBe(0);
      const isHeld = was === 'paused' && screen === was && run === before && !run.source;
      if (isHeld && name !== 'hideTab') expect(run.sim.tick).toBe(tick);
    }

    while (questions.length > 0) buttons.no();
    await settle();
    buttons.resume();
    play(100);
    // With no page in front, the run must take input and come to its ending.
    if (session.state.screen === 'playing') {
      buttons.lose();
      play(150);
      expect(['over', 'error']).toContain(session.state.screen);
    }
    buttons.play();
    play(3);
    expect([session.state.screen, session.run.sim.tick]).toEqual(['playing', 3]);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MASHES ?? 150) });
  expect(seen.size).toBe(7);
  const causes = logged.mock.calls.map(([error]) => error.message.split(': ').at(-1));
  expect(new Set(causes)).toEqual(new Set(['crashed']));
});
