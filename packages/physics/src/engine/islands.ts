import type { Coupling } from './row';
import type { Solid } from './solid';

/** The contacts and joints among dynamic bodies that push on each other, and on no others. */
export class Island {
  readonly couplings: Coupling[] = [];
  rowCount = 0;
}

/** The body that stands for all the dynamic ones that are touching or joined in this substep. */
export function leaderOf(solid: Solid): Solid {
  let root = solid;
  while (root.leader !== root) root = root.leader = root.leader.leader;
  return root;
}

/** Deals the couplings that have rows out to their islands. */
export function gatherIslands(active: readonly Solid[], couplings: readonly Coupling[]): Island[] {
  for (const solid of active) {
    solid.leader = solid;
    solid.island = undefined;
  }
  for (const { a, b, start, end } of couplings) {
    if (end > start && a.isDynamic && b.isDynamic) leaderOf(b).leader = leaderOf(a);
  }
  const islands: Island[] = [];
  for (const coupling of couplings) {
    const { a, b, start, end } = coupling;
    if (end === start) continue;
    const leader = leaderOf(a.isDynamic ? a : b);
    if (!leader.island) {
      leader.island = new Island();
      islands.push(leader.island);
    }
    leader.island.couplings.push(coupling);
    leader.island.rowCount += end - start;
  }
  return islands;
}
