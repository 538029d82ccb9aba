import { type LocalText, textIn } from '@playhead/input';
import type { ScoreLine } from '../api/runs';

/** Adds up a run's points by what earned them. */
export class Breakdown {
  private readonly byLabel = new Map<string, ScoreLine>();

  constructor(lines: readonly ScoreLine[] = []) {
    for (const line of lines) this.byLabel.set(textIn(line.label, 'en'), line);
  }

  /** The most points first. */
  get lines(): ScoreLine[] {
    return [...this.byLabel.values()].sort((a, b) => b.points - a.points);
  }

  /** Points with no label are left out. */
  add(label: LocalText | undefined, points: number): void {
    if (label === undefined) return;
    const key = textIn(label, 'en');
    const sum = this.byLabel.get(key);
    const count = (sum?.count ?? 0) + 1;
    this.byLabel.set(key, { label, points: (sum?.points ?? 0) + points, count });
  }
}
