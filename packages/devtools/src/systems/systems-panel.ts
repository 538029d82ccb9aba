import { action, make, patch } from '../dom/element';
import type { Survey, Timing } from '../history/survey';
import type { Panel, Tools } from '../inspector/panel';

function microseconds(milliseconds: number): string {
  return `${(milliseconds * 1000).toFixed(milliseconds < 0.1 ? 1 : 0)} µs`;
}

/** Time per system, in the order that they run. */
export function createSystemsPanel({ goTo, nameOf }: Tools, survey: () => Survey): Panel {
  const summary = make('span', { className: 'grow' });
  const list = make('div', { className: 'scroll', tabIndex: 0 });
  let rows = new Map<Timing, (tickTotal: number) => void>();

  function addRow(timing: Timing): void {
    const mean = make('span', { className: 'value' });
    const worst = action(`Go to the slowest tick of ${timing.name}`, () => goTo(timing.worstTick));
    // Its figure names it, and the title says what it does.
    patch(worst, { className: 'value', ariaLabel: null });
    const row = make('div', { className: 'row timing' }, nameOf(timing.system), mean, worst);
    if ([...rows.keys()].at(-1)?.phase !== timing.phase) list.append(make('h3', {}, timing.phase));
    list.append(row);
    rows.set(timing, (tickTotal) => {
      const each = timing.total / timing.calls;
      patch(mean, { textContent: microseconds(each) });
      patch(worst, { textContent: `${timing.worst.toFixed(1)} ms` });
      row.style.setProperty('--share', `${(100 * each) / (tickTotal || 1)}%`);
    });
  }

  const columns = ['System', 'Mean', 'Slowest'].map((name) => make('span', {}, name));
  const reset = action('Start afresh', () => survey().timings.clear());
  return {
    element: make(
      'div',
      { className: 'panel' },
      make('div', { className: 'bar' }, summary, reset),
      make('div', { className: 'row timing dim' }, ...columns),
      list,
    ),
    update(): void {
      const timings = [...survey().timings.values()];
      if (timings.length !== rows.size || timings.some((timing) => !rows.has(timing))) {
        rows = new Map();
        list.replaceChildren();
        timings.forEach(addRow);
      }
      const tickTotal = timings.reduce((sum, { total, calls }) => sum + total / calls, 0);
      for (const refresh of rows.values()) refresh(tickTotal);
      const ticks = timings[0]?.calls;
      patch(summary, {
        textContent: ticks
          ? `${microseconds(tickTotal)} a tick, over ${ticks} ticks`
          : 'Play on to measure.',
      });
    },
  };
}
