import type { Timing } from '../measure/race';
import type { Verdict } from '../targets/verdict';
import { count, figure } from './text';

/** Each engine as the manual names it. */
export const ENGINE_NAMES = {
  playhead: 'Playhead',
  limit: 'Limit',
  phaser: 'Phaser',
  excalibur: 'Excalibur',
  planck: 'planck',
  rapier: 'Rapier',
};

/** Markdown, padded so that it reads well in a terminal too. */
function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((title, i) =>
    Math.max(title.length, ...rows.map((row) => row[i].length)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

/** The timings of each workload and size, under a title such as `swarm 10,000`. */
export function byWork(timings: readonly Timing[]): [title: string, timings: Timing[]][] {
  const titleOf = ({ workload, n }: Timing): string => `${workload} ${count(n)}`;
  return [...new Set(timings.map(titleOf))].map((title) => [
    title,
    timings.filter((timing) => titleOf(timing) === title),
  ]);
}

export function timingTable(timings: readonly Timing[]): string {
  const rows = byWork(timings).map(([title, group]) => {
    const own = group[0].ms;
    const cells = Object.keys(ENGINE_NAMES).map((name) => {
      const ms = group.find(({ engine }) => engine === name)?.ms;
      if (ms === undefined) return '';
      return name === 'playhead' ? figure(ms) : `${figure(ms)} (${figure(ms / own)}×)`;
    });
    return [title, ...cells];
  });
  return table(['Milliseconds a tick', ...Object.values(ENGINE_NAMES)], rows);
}

export function verdictTable(verdicts: readonly Verdict[]): string {
  const rows = verdicts.map(({ measure, measured, target, holds }) =>
    holds === undefined
      ? [measure, measured, 'none at this size', '']
      : [measure, measured, target, holds ? 'yes' : 'NO'],
  );
  return table(['Measure', 'Measured', 'Target', 'Holds'], rows);
}
