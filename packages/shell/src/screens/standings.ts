import type { Outcome } from '../api/runs';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { inColorOf, isYou, nameOf, playerBadge } from '../players/players';
import { rank } from '../players/ranking';

/** Says who won, where a game names its winners. */
export function verdictOf(shell: Shell, { ending }: Outcome): string | undefined {
  const { words } = shell;
  const [winner, other] = ending.winners ?? [];
  if (winner === undefined) return undefined;
  if (other !== undefined) return words('ending.draw');
  return isYou(shell, winner)
    ? words('ending.won')
    : words('ending.winner', { name: nameOf(shell, winner) });
}

/** The players in order, each with a bar as long as their score. */
export function standingsList(shell: Shell, { scores = [], ending }: Outcome): HTMLElement {
  const { words } = shell;
  const best = Math.max(...scores);
  const rows = rank(scores, ending.winners).map(({ player, score, place }) => {
    const row = element('li', '', [
      element('i', '', [`${words('ending.place', { place })} `]),
      playerBadge(player),
      element('span', 'player-name', [`${nameOf(shell, player)} `]),
      isYou(shell, player) && element('small', '', [`${words('you')} `]),
      element('b', '', [words.text(score)]),
    ]);
    row.toggleAttribute('data-winner', ending.winners?.includes(player) ?? false);
    row.style.setProperty('--share', `${best > 0 ? (100 * Math.max(0, score)) / best : 0}%`);
    return inColorOf(player, row);
  });
  return element('ol', 'standings', rows);
}
