import {
  addScore,
  button,
  defineGame,
  defineResource,
  defineTuning,
  option,
  Score,
} from '@playhead/core';
import { HookList } from '../src/session/hook-list';
import { InputSource } from '../src/session/input-source';
import { Records } from '../src/session/records';
import { RunMaker } from '../src/session/run-maker';
import { Session } from '../src/session/session';
import { openSavedData } from '../src/storage/saved-data';

const actions = { coin: button(), toll: button(), win: button(), lose: button(), crash: button() };
export const End = defineResource('End', { phase: 'playing', cheer: 0 });

const Tuning = defineTuning({ coin: 10 });

function obey(world) {
  const { coin } = world.tuning(Tuning);
  if (coin < 0) throw new Error('in debt');
  const end = world.resource(End);
  if (world.input.held(actions.coin)) addScore(world, coin);
  if (world.input.held(actions.toll)) world.resource(Score).points -= 3;
  if (world.input.held(actions.crash)) throw new Error('crashed');
  if (world.input.held(actions.lose)) end.phase = 'lost';
  if (world.input.held(actions.win) || end.cheer > 0) end.cheer++;
  if (end.cheer > 100) end.phase = 'won';
}

/** Does what it is told. A win comes after a cheer of 100 ticks. */
export const obedient = defineGame({
  id: 'obedient',
  actions,
  tuning: Tuning,
  players: { min: 1, max: 2 },
  options: { level: option({ min: 1, max: 3 }) },
  systems: { control: [obey] },
  status: (world) => ({ phase: world.resource(End).phase, score: world.resource(Score).points }),
});

/** Stored data in a map, which several tabs can share. */
export function dataIn(items = new Map(), gameId = obedient.id) {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  return openSavedData({ gameId, open: () => storage, warn: () => undefined });
}

/** A session that has yet to show a screen, with no page. `options` are those of `mount`, and perhaps a `game`. */
export function loadSession({ game = obedient, ...options } = {}, saved = dataIn()) {
  const hooks = new HookList();
  hooks.add(options);
  const bot = () => ({ coin: true });
  const input = new InputSource(
    (sim) => hooks.input({}, sim),
    () => bot,
  );
  const runs = new RunMaker(
    game,
    { seed: 1 },
    {
      input: (sim) => (session.state.driver === 'bot' ? input.ofBot(sim) : input.ofPlayers(sim)),
      scoreLabel: options.scoreLabel,
      onTick() {},
      onJump: () => input.reset(),
    },
  );
  const session = new Session({ runs, input, hooks, records: new Records(options, saved) });
  function play(ticks, sent) {
    for (let i = 0; i < ticks; i++) {
      if (sent) input.send(sent);
      session.advance(1 / 60);
    }
  }
  const scores = () => saved.scores.read().map(({ score }) => score);
  return { session, runs, saved, play, scores };
}

/** The same, on its title. */
export function openSession(options, saved) {
  const opened = loadSession(options, saved);
  opened.session.showTitle();
  return opened;
}
