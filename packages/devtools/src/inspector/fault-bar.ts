import { action, make, patch } from '../dom/element';
import type { Survey } from '../history/survey';
import type { InspectedRun } from '../host/host';
import { messageOf } from '../state/values';

/** Names a crash, or a replay's leaving its course. */
export class FaultBar {
  readonly element: HTMLElement;
  private readonly text = make('p', { className: 'grow', role: 'alert' });
  private readonly explain: HTMLElement;

  constructor(onExplain: () => void) {
    this.explain = action('Find the first difference', onExplain);
    this.element = make('div', { className: 'bar fault', hidden: true }, this.text, this.explain);
  }

  update(run: InspectedRun, survey: Survey): void {
    const crash = run.crash ?? survey.crash;
    const { divergedAt } = survey;
    patch(this.element, { hidden: !crash && divergedAt === undefined });
    patch(this.explain, { hidden: divergedAt === undefined });
    if (this.element.hidden) return;
    const diverged = `The run has left the replay's recorded course by tick ${divergedAt}.`;
    patch(this.text, { textContent: crash ? messageOf(crash.error) : diverged });
  }
}
