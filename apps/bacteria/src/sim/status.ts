import { livesOf, type ReadonlyWorld, Score, type Status } from '@playhead/core';
import { crustsOf, onRim } from './colonies';
import { Friend, Infection } from './components';
import { levelOf, type Strain } from './levels';
import { coloniesToCome, scoresOf } from './rivals';
import { DISH_RADIUS, options } from './tuning';
import { Finale, isCured, Wave, wavesOf } from './waves';

/** How a run stands, as plain data for the HUD, for tests and for outside programs. */
export interface BacteriaStatus extends Status {
  readonly lives: number;
  readonly infection: number;
  readonly dish: { readonly radius: number };
  /** Oldest first. `x` and `y` are the middle of the crust; `arc` is in radians. */
  readonly colonies: readonly { id: number; x: number; y: number; arc: number; strain: Strain }[];
  /** The friendly cells, which are to be spared. */
  readonly friends: readonly { x: number; y: number }[];
  readonly level: number;
  /** The scores that earn a second and a third star on this level. */
  readonly starScores: readonly number[];
  /** The dish is seeded `waves` times, and is empty for a moment between two. */
  readonly wave: number;
  readonly waves: number;
  /** Whether the queen has fallen, which wins the whole game. */
  readonly isCured: boolean;
  /** Each player's score, where there are several. */
  readonly players?: readonly { score: number }[];
  /** Who has the highest score, once rivals have cleared the dish. There is more than one in a draw. */
  readonly winners?: readonly number[];
}

function standings(
  world: ReadonlyWorld,
  isWon: boolean,
): Pick<BacteriaStatus, 'players' | 'winners'> {
  const scores = scoresOf(world);
  const best = Math.max(...scores);
  return {
    players: scores.map((score) => ({ score })),
    winners: isWon ? [...scores.keys()].filter((player) => scores[player] === best) : [],
  };
}

/** Reads the status off a world. */
export function status(world: ReadonlyWorld): BacteriaStatus {
  const score = world.resource(Score).points;
  const lives = livesOf(world, 0);
  const colonies = crustsOf(world).map(({ id, angle, arc, strain }) => ({
    id,
    ...onRim(angle),
    arc,
    strain,
  }));
  const wave = world.resource(Wave).number;
  const waves = wavesOf(world);
  const isClean = colonies.length + coloniesToCome(world) === 0 && wave >= waves;
  const isOver = lives === 0 || (isClean && world.timeLeft(Finale) === 0);
  const isWon = world.players === 1 ? score >= 0 : lives > 0;
  const result = isWon ? 'won' : 'lost';
  return {
    phase: isOver ? result : 'playing',
    score,
    lives,
    infection: Math.floor(world.resource(Infection).points),
    dish: { radius: DISH_RADIUS },
    colonies,
    friends: world
      .query(Friend)
      .filter((friend) => world.isAlive(friend))
      .map((friend) => onRim(world.get(friend, Friend).angle)),
    level: world.option(options.level),
    starScores: levelOf(world).stars,
    wave,
    waves,
    isCured: isCured(world),
    ...(world.players > 1 && standings(world, isOver && isWon)),
  };
}
