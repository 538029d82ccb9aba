import type { HighScore, ScoreLine } from '../api/runs';
import { element } from '../dom/element';
import type { ShellWords } from '../languages/english';

import { KEPT_PER_LEVEL } from '../storage/scores';

/** The parts of a score. Whatever they leave unexplained gets a line, so that they add up. */
export function breakdownList(
  lines: readonly ScoreLine[],
  score: number,
  words: ShellWords,
): HTMLElement {
  const rest = score - lines.reduce((sum, { points }) => sum + points, 0);
  const other = Math.abs(rest) < 1e-6 ? [] : [{ label: words('ending.other'), points: rest }];
  const rows = [...lines, ...other].map(({ label, points, count = 1 }: ScoreLine) =>
    element('li', '', [
      element('span', '', [`${words.text(label)} `]),
      element('small', '', [count !== 1 && `×${words.text(count)} `]),
      element('b', '', [words.text(points)]),
    ]),
  );
  return element('ul', 'breakdown', rows);
}

/** The ten best scores, with empty places too. `rank` is the place of the run that has just ended. */
export function rankingList(
  scores: readonly HighScore[],
  rank: number | undefined,
  words: ShellWords,
): HTMLElement {
  const days = new Intl.DateTimeFormat(words.code, { day: 'numeric', month: 'short' });
  const dayOf = (at: number): string =>
    Number.isNaN(new Date(at).getTime()) ? '' : days.format(at);
  const rows = Array.from({ length: KEPT_PER_LEVEL }, (_, index) => {
    const entry = scores.at(index);
    const isThisRun = index + 1 === rank;
    return element(
      'li',
      '',
      [
        element('i', '', [`${index + 1}. `]),
        element('b', '', [entry ? `${words.text(entry.score)} ` : '–']),
        entry && element('small', '', [isThisRun ? words('ending.thisRun') : dayOf(entry.at)]),
      ],
      { 'aria-current': isThisRun ? 'true' : undefined, 'aria-hidden': entry ? undefined : 'true' },
    );
  });
  return element('ol', 'ranks', rows);
}
