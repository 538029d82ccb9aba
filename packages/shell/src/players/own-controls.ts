import type { ControlsHelp } from '../api/players';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { inColorOf, playerBadge, playersOf } from './players';

/** The controls of players who have their own. Those with the same, as on two pads, share an entry. */
export function ownControlsOf(shell: Shell): { badges: HTMLElement; help: ControlsHelp }[] {
  const entries = new Map<string, { badges: HTMLElement; help: ControlsHelp }>();
  for (const player of shell.sim.world.players > 1 ? playersOf(shell) : []) {
    const help = shell.roster[player]?.describeControls?.();
    if (!help?.length) continue;
    const key = JSON.stringify(help);
    const entry = entries.get(key) ?? { badges: element('span', 'player-badges'), help };
    entry.badges.append(inColorOf(player, playerBadge(player)));
    entries.set(key, entry);
  }
  return [...entries.values()];
}
