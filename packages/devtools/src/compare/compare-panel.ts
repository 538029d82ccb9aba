import { MAX_REPLAY_BYTES } from '@playhead/core';
import { type Difference, findDifference } from '@playhead/timeline';
import { action, make, patch } from '../dom/element';
import type { InspectedRun } from '../host/host';
import type { Panel, Tools } from '../inspector/panel';
import { fieldNamed } from '../state/field';
import { messageOf } from '../state/values';
import {
  branchName,
  branchRival,
  momentsOfRun,
  type Rival,
  replayRival,
  secondPlay,
} from './rivals';

const INTRODUCTION = 'Find the first tick and field at which the run on screen differs from:';
const NO_VALUES =
  'A replay holds one hash a second, and no values. To get the recorded ones, give the build that recorded it to "playhead verify --against OLD --out FILE", and open that file.';

interface Search {
  readonly rival: Rival;
  readonly steps: Generator<number, Difference | undefined>;
}

/** Finds where the run on screen and another one part. */
export class ComparePanel implements Panel {
  readonly element: HTMLElement;
  /** The tick that was found, for the timeline to mark. */
  foundTick: number | undefined;
  private readonly choices = make('div', { className: 'bar' });
  private readonly verdict = make('p', { className: 'verdict', role: 'status' });
  private readonly list = make('div', { className: 'scroll', tabIndex: 0 });
  private readonly file = make('input', { type: 'file', accept: '.json', hidden: true });
  private names = '';
  private search: Search | undefined;
  /** The run that the search or its result is about, and how many edits that had. */
  private subject: { readonly run: InspectedRun; readonly edits: number } | undefined;
  private isDiverged = false;

  constructor(private readonly tools: Tools) {
    this.file.onchange = (): Promise<void> => this.openFile();
    const parts = [this.choices, this.verdict, this.list, this.file];
    const introduction = make('p', { className: 'introduction dim' }, INTRODUCTION);
    this.element = make('div', { className: 'panel' }, introduction, ...parts);
  }

  /** For a replay that has left its course: compares it with its trace, or else with itself. */
  explainDivergence(): void {
    this.start(this.recorded() ?? (() => secondPlay(this.tools.host.run)));
    this.isDiverged = true;
  }

  update(): void {
    const { host } = this.tools;
    const recorded = this.recorded();
    const others = (host.branches ?? []).filter(({ run }) => run !== host.run);
    const rivals = new Map<string, () => Rival>(recorded && [['The recorded trace', recorded]]);
    for (const other of others) rivals.set(branchName(other), () => branchRival(host.run, other));
    rivals.set('A second play of its inputs', () => secondPlay(host.run));
    const names = String([...rivals.keys()]);
    if (names === this.names) return;
    this.names = names;
    this.choices.replaceChildren(
      ...[...rivals].map(([name, rival]) => action(name, () => this.start(rival))),
      action('A replay file…', () => this.file.click()),
    );
  }

  advance(isOutOfTime: () => boolean): void {
    const { run } = this.tools.host;
    if (this.subject?.run !== run || this.subject.edits !== run.tape.edits.length) this.clear();
    const { search } = this;
    if (!search) return;
    try {
      let step = search.steps.next();
      while (!step.done && !isOutOfTime()) step = search.steps.next();
      if (step.done) this.finish(search, step.value);
      else patch(this.verdict, { textContent: `Comparing tick ${step.value}…` });
    } catch (error) {
      this.fail(error);
    }
  }

  private recorded(): (() => Rival) | undefined {
    const { host } = this.tools;
    if (host.run.tracedReplay === undefined) return undefined;
    return () => replayRival(host.run.sim.game, 'Recorded', host.run.tracedReplay ?? '');
  }

  private async openFile(): Promise<void> {
    const [file] = this.file.files ?? [];
    if (!file) return;
    try {
      if (file.size > MAX_REPLAY_BYTES) throw new Error('the file is larger than 32 MB');
      const text = await file.text();
      this.start(() => replayRival(this.tools.host.run.sim.game, 'The file', text));
    } catch (error) {
      this.fail(error);
    }
    this.file.value = '';
  }

  private clear(): void {
    const { run } = this.tools.host;
    this.subject = { run, edits: run.tape.edits.length };
    this.search = this.foundTick = undefined;
    this.isDiverged = false;
    this.names = '';
    this.verdict.replaceChildren();
    this.list.replaceChildren();
  }

  private start(createRival: () => Rival): void {
    const { run } = this.tools.host;
    const { names } = this;
    this.clear();
    this.names = names;
    run.isPaused = true;
    try {
      const rival = createRival();
      const steps = findDifference(momentsOfRun(run, rival.from), rival.moments());
      this.search = { rival, steps };
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.search = undefined;
    this.list.replaceChildren();
    this.verdict.textContent = `They can't be compared: ${messageOf(error)}`;
  }

  private finish({ rival }: Search, difference: Difference | undefined): void {
    this.search = undefined;
    if (!difference) {
      this.verdict.textContent = 'They differ on no tick that both have.';
      if (this.isDiverged && !this.recorded())
        this.list.append(make('p', { className: 'empty' }, NO_VALUES));
      return;
    }
    const { tick, agreedAt, fields } = difference;
    const isExact = agreedAt === tick - 1 || tick === 0;
    const since = agreedAt === undefined ? '' : `agree on tick ${agreedAt}, and `;
    const link = action(`Go to tick ${tick}`, () => this.tools.goTo(tick), `tick ${tick}`);
    link.className = 'link';
    this.verdict.replaceChildren(
      isExact ? 'They first differ on ' : `They ${since}differ by `,
      link,
    );
    const heads = ['This run', rival.name].map((name) =>
      make('span', { className: 'value' }, name),
    );
    this.list.append(
      make('div', { className: 'row versus' }, ...heads),
      ...fields.map((field) => this.rowOf(field, tick)),
    );
    this.foundTick = tick;
    this.tools.goTo(tick);
  }

  private rowOf({ name, one, other }: Difference['fields'][number], tick: number): HTMLElement {
    const { host, ask } = this.tools;
    const values = [one, other].map((text) => make('span', { className: 'value' }, text));
    const why = (): void => {
      const field = fieldNamed(name, host.run.sim.world);
      if (field) ask(field, tick);
    };
    const button = action(`What changed ${name}?`, why, '?');
    button.disabled = !name.includes('.') || name.startsWith('input.');
    return make('div', { className: 'row versus' }, make('b', {}, name), ...values, button);
  }
}
