import type { Actions, Bot, Input, ReadonlySim, Status } from '@playhead/core';

/** Makes a bot. In a run of several players it is given the number of the one to play. */
export type BotFactory<A extends Actions = Actions, S extends Status = Status> =
  (() => Bot<A, S>) | ((player: number) => Bot<A, S>);

/** Answers with every player's input for one tick. */
export type Team = (sim: ReadonlySim) => readonly Input[];

/** A lone player's factory gets no number, since a game for one may take something else there. */
export function botFor(create: BotFactory, player: number, players: number): Bot {
  return players === 1 ? (create as () => Bot)() : create(player);
}

export function teamOf(players: number, create: (player: number) => Bot): Team {
  const bots = Array.from({ length: players }, (_, player) => create(player));
  return (sim) => bots.map((bot) => bot(sim));
}
