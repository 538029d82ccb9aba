/** One player's line in the ending. */
export interface Standing {
  readonly player: number;
  readonly score: number;
  /** From 1. Equals share a place. */
  readonly place: number;
}

/** Orders players: the winners first, if any are named, and then by score. */
export function rank(scores: readonly number[], winners: readonly number[] = []): Standing[] {
  const lead = (a: number, b: number): number =>
    Number(winners.includes(a)) - Number(winners.includes(b)) || scores[a] - scores[b];
  const players = [...scores.keys()].sort((a, b) => lead(b, a));
  return players.map((player) => ({
    player,
    score: scores[player],
    place: 1 + players.filter((other) => lead(other, player) > 0).length,
  }));
}
