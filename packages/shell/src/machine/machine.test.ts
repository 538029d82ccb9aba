import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialState, isInPlay, isMoving, playersRun, transition } from './machine';

const WITH_NEW_RUN = ['title', 'request', 'watch', 'carry', 'branch'];
const TYPES = [
  ...WITH_NEW_RUN,
  ...['start', 'start', 'cancel', 'resume', 'pause', 'counted', 'end', 'showEnding', 'quit'],
  ...['fail', 'takeOver', 'closeReplay', 'inspect', 'closeInspector'],
];

const sequences = fc.array(
  fc.record({
    type: fc.constantFrom(...TYPES),
    isCounting: fc.boolean(),
    driver: fc.constantFrom('bot', 'player', 'replay'),
    isLate: fc.nat(4).map((roll) => roll === 0),
  }),
  { maxLength: 60, size: 'max' },
);

/** Checks a rule at every step of random sequences. Runs are numbers, and some answers come late. */
function always(rule) {
  const property = fc.property(sequences, (steps) => {
    let state = initialState(0);
    for (const [index, step] of steps.entries()) {
      const asked = step.isLate ? -1 : (state.next ?? -1);
      const event = { ...step, run: WITH_NEW_RUN.includes(step.type) ? index + 1 : asked };
      const before = Object.freeze(state);
      state = transition(before, event);
      if (!rule(state, before, event)) return false;
    }
    return true;
  });
  expect(fc.check(property, { seed: 1, numRuns: 400 }).counterexample).toBeNull();
}

function after(...events) {
  return events.reduce(
    (state, event) => transition(state, typeof event === 'string' ? { type: event } : event),
    initialState('demo'),
  );
}

const PLAY = [
  { type: 'request', run: 'mine' },
  { type: 'start', run: 'mine', isCounting: false },
];

test('the play, pause and ending screens show the player’s run, and the title the bot’s', () => {
  const drivers = { playing: 'player', paused: 'player', over: 'player', title: 'bot' };
  always(({ screen, driver }) => (drivers[screen] ?? driver) === driver);
});

test('only a run that has ended gets the ending, and it is never paused or played on', () => {
  always(({ screen, isOver }) => (screen !== 'over' || isOver) && !(screen === 'paused' && isOver));
});

test('nothing moves behind the pause or an error, or during a count', () => {
  always(
    (state) =>
      !isMoving(state) || !(['paused', 'error'].includes(state.screen) || state.isCounting),
  );
  always((state) => !state.isCounting || isInPlay(state));
});

test('nobody plays while the next run waits, except through the inspector', () => {
  always((state) => state.next === undefined || !isInPlay(state) || Boolean(state.inspector));
});

test('an answer that comes late changes nothing', () => {
  always(
    (state, before, { type, run }) =>
      !['start', 'cancel'].includes(type) || run === before.next || state === before,
  );
});

test('the player’s run is dropped only for another, for the title, or after an error', () => {
  always(
    (state, before, { type }) =>
      playersRun(before) === undefined ||
      playersRun(state) === playersRun(before) ||
      ['start', 'title', 'carry', 'branch', 'takeOver'].includes(type) ||
      before.screen === 'error',
  );
});

test('from anywhere, the title and then a run can be reached', () => {
  always((state) => {
    const events = [{ type: 'closeInspector' }, { type: 'title', run: 'demo' }, ...PLAY];
    const reached = events.reduce(transition, state);
    return isInPlay(reached) && isMoving(reached) && reached.run === 'mine';
  });
});

test('a replay sets the run aside, and closing it comes back to the pause or the ending', () => {
  const look = [{ type: 'watch', run: 'one' }, { type: 'watch', run: 'two' }, 'closeReplay'];
  expect(after(...PLAY, ...look)).toMatchObject({ screen: 'paused', run: 'mine' });
  expect(after(...PLAY, 'end', ...look)).toMatchObject({ screen: 'over', run: 'mine' });
});

test('a restart that is called off leaves the run paused, and as it was', () => {
  const state = after(...PLAY, { type: 'request', run: 'new' }, { type: 'cancel', run: 'new' });
  expect(state).toMatchObject({ screen: 'paused', run: 'mine', next: undefined });
});
