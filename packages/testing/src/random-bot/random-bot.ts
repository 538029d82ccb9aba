import {
  type Action,
  type Actions,
  type Bot,
  createRandom,
  type Input,
  lerp,
  polar,
  type Random,
  type ReadonlySim,
  TAU,
  type Vector,
} from '@playhead/core';
import { pickTarget } from './targets';

/** Plays one action. */
type Finger = (sim: ReadonlySim) => Input[string];

/** The longest press and the longest rest, in ticks. */
const HABITS = [
  { press: 3, rest: 5 }, // mashing
  { press: 10, rest: 40 }, // tapping
  { press: 60, rest: 60 },
  { press: 240, rest: 20 }, // leaning on it
  { press: 10, rest: 600 },
  // Leaving an action alone lets a run get somewhere in a game with a reset or a cancel.
  { press: 1, rest: 2400 },
];
const TICKS_PER_HABIT = 600;

/** Alternates between rests and presses, in a habit that changes now and then. */
function pressing<T>(random: Random, rest: T, press: () => T): () => T {
  let habit = random.pick(HABITS);
  let value = rest;
  let ticksLeft = random.integer(0, habit.rest);
  return () => {
    if (random.chance(1 / TICKS_PER_HABIT)) habit = random.pick(HABITS);
    if (ticksLeft-- === 0) {
      value = value === rest ? press() : rest;
      ticksLeft = random.integer(0, value === rest ? habit.rest : habit.press);
    }
    return value;
  };
}

/** Glides or jumps to a target, and waits there. */
function pointing(random: Random): Finger {
  let place: Vector = { x: 0, y: 0 };
  let target = place;
  let gliding = 0;
  let waiting = 0;
  return (sim) => {
    if (gliding === 0) {
      if (waiting-- > 0) return place;
      target = pickTarget(sim, random);
      gliding = random.chance(0.3) ? 1 : random.integer(5, 30);
      waiting = random.integer(0, 45);
    }
    const share = 1 / gliding--;
    place = { x: lerp(place.x, target.x, share), y: lerp(place.y, target.y, share) };
    return place;
  };
}

/** Mostly one of the eight ways that keys give, and otherwise anywhere that a stick can lean. */
function push(random: Random): Vector {
  return random.chance(0.6)
    ? polar((random.integer(0, 7) * TAU) / 8, 1)
    : polar(random.range(0, TAU), random.range(0, 1));
}

function fingerFor({ kind }: Action, random: Random): Finger {
  if (kind === 'point') return pointing(random);
  if (kind === 'vector') return pressing(random, { x: 0, y: 0 }, () => push(random));
  if (kind === 'button') return pressing(random, false, () => true);
  return pressing(random, 0, () => (random.chance(0.75) ? random.sign() : random.range(-1, 1)));
}

/**
 * A bot that holds, taps, mashes, rests and aims as a careless person would. It plays one run.
 * Each `player` of a seed plays differently.
 */
export function createRandomBot<A extends Actions>(
  game: { readonly actions: A },
  seed = 1,
  player = 0,
): Bot<A> {
  const stream = player === 0 ? 'player' : `player ${player}`;
  const fingers = Object.entries(game.actions).map(
    ([name, action]) => [name, fingerFor(action, createRandom(seed, `${stream} ${name}`))] as const,
  );
  return (sim) => Object.fromEntries(fingers.map(([name, play]) => [name, play(sim)])) as Input<A>;
}
