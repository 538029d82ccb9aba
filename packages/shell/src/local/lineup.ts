/** What one player plays with: a half of the keyboard, the mouse, or the gamepad with that index. */
export type PlayerDevice = 'leftKeys' | 'rightKeys' | 'mouse' | number;

/** By player. `null` is a place that nobody has taken. */
export type Lineup = readonly (PlayerDevice | null)[];

/** Whether a place has a device that works. `pads` are the indices of those that are connected. */
export function isPresent(device: PlayerDevice | null, pads: readonly number[]): boolean {
  return typeof device === 'number' ? pads.includes(device) : device !== null;
}

/** The first player who has nothing to play with, or -1. */
export function firstVacancy(lineup: Lineup, pads: readonly number[]): number {
  return lineup.findIndex((device) => !isPresent(device, pads));
}

/** Gives a device the first vacant place. With none, or if it has one already, nothing changes. */
export function withJoined(lineup: Lineup, device: PlayerDevice, pads: readonly number[]): Lineup {
  const player = firstVacancy(lineup, pads);
  return player < 0 || lineup.includes(device) ? lineup : withDevice(lineup, player, device);
}

export function withDevice(lineup: Lineup, player: number, device: PlayerDevice | null): Lineup {
  return lineup.map((each, index) => (index === player ? device : each));
}

/** Cuts a lineup short, or adds vacant places. */
export function resized(lineup: Lineup, players: number): Lineup {
  return Array.from({ length: players }, (_, player) => lineup[player] ?? null);
}
