import { branchName } from '../compare/rivals';
import { action, make, patch } from '../dom/element';
import type { InspectorHost } from '../host/host';

/** Once there is a branch, says which run is on screen, and lets another be chosen. */
export class BranchBar {
  readonly element = make('div', { className: 'bar branches', hidden: true });
  private readonly buttons = make('div', { className: 'cluster', role: 'group' });
  private readonly text = make('span', { className: 'grow', role: 'status' });
  private numbers = '';

  constructor(private readonly host: InspectorHost) {
    this.buttons.ariaLabel = 'Run on screen';
    this.element.append(this.buttons, this.text);
  }

  update(): void {
    const { host, buttons } = this;
    const { branches = [], run } = host;
    patch(this.element, { hidden: branches.length < 2 });
    const numbers = String(branches.map(({ number }) => number));
    if (numbers !== this.numbers) {
      this.numbers = numbers;
      buttons.replaceChildren(
        ...branches.map((each, index) => action(branchName(each), () => host.showBranch?.(index))),
      );
    }
    for (const [index, branch] of branches.entries()) {
      patch(buttons.children[index], { ariaPressed: String(branch.run === run) });
      if (branch.run !== run) continue;
      const original = branches[0].run.isLive ? 'the original' : 'the recorded';
      patch(this.text, {
        textContent:
          index === 0
            ? `This is ${original} run, as it was played.`
            : `No longer ${original} run: it branched at tick ${branch.from}, and sets no record.`,
      });
    }
  }
}
