// A game is a pure simulation: the same seed, options and inputs always give the same run.
// This file is its table of contents. Nothing in sim/ knows of a screen, a speaker or a keyboard.

import { defineGame, health, lifetime, score, since } from '@playhead/core';
import { actions } from './actions';
import { invariants } from './invariants';
import { status } from './status';
import { burstColonies, forfeitScore, warnOfBursts } from './systems/bursting';
import { injectAsRivals } from './systems/contest';
import { harmFriends } from './systems/friends';
import { growColonies, mergeColonies, priceColonies } from './systems/growth';
import { raiseInfection } from './systems/infection';
import { inject } from './systems/injection';
import { poisonColonies, spreadPoison } from './systems/poison';
import { seedColonies } from './systems/seeding';
import { sproutColonies, startSprouting } from './systems/sprouting';
import { driftColonies, matureColonies, mendShells, turnDish } from './systems/strains';
import { finishWave, startWave } from './systems/waves';
import { options, startingLives, Tuning } from './tuning';

/** Marks what a replay of the first rules is played without. */
const RULES_2 = { rules: 2 };

/** Bacteria: poison the colonies on the rim of a dish. Waiting pays, and waiting too long loses. */
export const game = defineGame({
  id: 'bacteria',
  rules: 2,
  players: { min: 1, max: 4 },
  actions,
  options,
  tuning: Tuning,
  capacity: 64,

  // Stock behaviour from core. In each phase, the plugins' systems run before the game's.
  plugins: [health({ lives: startingLives }), lifetime(), score()],

  // Alone, you get a wave of colonies at once. Rivals get them one by one: see rivals.ts.
  setup: (world) => (world.players === 1 ? seedColonies(world) : startSprouting(world)),

  // One tick, from top to bottom, 60 times a second.
  systems: {
    prepare: [sproutColonies, since(RULES_2, startWave), since(RULES_2, mendShells), priceColonies],
    control: [inject, injectAsRivals],
    move: [growColonies, since(RULES_2, driftColonies), since(RULES_2, turnDish), spreadPoison],
    collide: [poisonColonies, mergeColonies, since(RULES_2, harmFriends)],
    react: [burstColonies, since(RULES_2, matureColonies)],
    settle: [warnOfBursts, raiseInfection, since(RULES_2, finishWave), forfeitScore],
  },

  status,
  boards: { daily: true, needsWin: true },

  // `playhead fuzz` plays random inputs, and checks these after every tick.
  invariants,
});
