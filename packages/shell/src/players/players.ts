import { playerColor } from '@playhead/core';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';

/** The numbers of the players of the run on screen. */
export function playersOf({ sim }: Shell): number[] {
  return Array.from({ length: sim.world.players }, (_, player) => player);
}

/** Those of them who are at this screen. */
export function localPlayersOf(shell: Shell): number[] {
  return playersOf(shell).filter((player) => shell.roster[player]?.isLocal ?? true);
}

export function nameOf({ roster, words }: Shell, player: number): string {
  return roster[player]?.name || words('player', { number: player + 1 });
}

/** Whether this is the only one at this screen, among others who are elsewhere. */
export function isYou(shell: Shell, player: number): boolean {
  const local = localPlayersOf(shell);
  return local.length === 1 && local[0] === player;
}

/** The player's number on a disc, which tells players apart without colour too. */
export function playerBadge(player: number): HTMLElement {
  return element('span', 'player-badge', [String(player + 1)]);
}

/** Marks an element as a player's, and gives it their colour as `--player`. */
export function inColorOf<E extends HTMLElement>(player: number, target: E): E {
  target.dataset.player = String(player);
  target.style.setProperty('--player', playerColor(player));
  return target;
}
