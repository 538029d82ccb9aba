import { type Ref, TICKS_PER_SECOND } from '@playhead/core';
import { ComparePanel } from '../compare/compare-panel';
import { action, make } from '../dom/element';
import { createSplitter } from '../dom/splitter';
import { STYLES } from '../dom/styles';
import { createEntitiesPanel, type Selection } from '../entities/entities-panel';
import { Graphs } from '../graphs/graphs';
import { Question } from '../history/question';
import { Survey } from '../history/survey';
import type { InspectorHost } from '../host/host';
import { Overlay } from '../overlay/overlay';
import { labelOf, watchOf } from '../state/field';
import { createStatePanel, createTickPanel } from '../state/state-panel';
import { SourceLinks } from '../systems/source-links';
import { createSystemsPanel } from '../systems/systems-panel';
import { BranchBar } from '../timeline/branch-bar';
import { Tracks } from '../timeline/tracks';
import { Transport } from '../timeline/transport';
import { createTuningPanel } from '../tuning/tuning-panel';
import { type Arrangement, createArrangement } from './arrangement';
import { FaultBar } from './fault-bar';
import type { Panel, Tools } from './panel';

/** In milliseconds of each frame, for looking through the tape. */
const BUDGET = { playing: 3, paused: 12 };
/** In milliseconds: panels that changed every frame could be neither read nor afforded. */
const REFRESH = 150;

/** What an inspector hands to the one that follows it, after closing or a hot reload. */
export interface InspectorMemory {
  readonly tab: string;
  readonly ref: Ref | undefined;
  readonly hasOutlines: boolean;
  /** @internal The panes' sizes, the folds and the graphs. Hand it on as it is. */
  readonly arrangement?: object;
}

/** An open inspector. It has no loop of its own. */
export interface Inspector {
  /** Call it once a frame, after the game is drawn. */
  update(): void;
  memory(): InspectorMemory;
  /** Takes it off the page. */
  destroy(): void;
}

class DockedInspector implements Inspector {
  private readonly element = make('div');
  private readonly side = make('aside', { ariaLabel: 'Inspector', tabIndex: -1 });
  private readonly fault = new FaultBar(() => {
    this.showTab('Compare');
    this.compare.explainDivergence();
  });
  private readonly tools: Tools;
  private readonly branches: BranchBar;
  private readonly compare: ComparePanel;
  private readonly selection: Selection;
  private readonly tabs: { readonly button: HTMLElement; readonly panel: Panel }[];
  private readonly outlines = action('Outlines', () => this.showOutlines(!this.hasOutlines));
  private readonly transport: Transport;
  private readonly tracks: Tracks;
  private readonly question: Question;
  private readonly overlay: Overlay;
  private readonly lifetime = new AbortController();
  private survey: Survey;
  private tab = '';
  private hasOutlines = true;
  private refreshedAt = 0;
  private refreshedTick = -1;

  constructor(
    private readonly host: InspectorHost,
    { tab, ref, hasOutlines, arrangement: kept }: InspectorMemory,
  ) {
    this.selection = { ref };
    this.survey = new Survey(host.run);
    const links = new SourceLinks(host);
    const arrangement = (kept as Arrangement | undefined) ?? createArrangement();
    const tools: Tools = {
      host,
      arrangement,
      graphs: new Graphs(host, arrangement),
      ask: (field, latest) =>
        this.question.ask(labelOf(field), watchOf(field, host.run.sim.game), latest),
      goTo: (tick) => this.transport.goTo(tick),
      nameOf: (system) => links.nameOf(system),
    };
    this.tools = tools;
    this.question = new Question(host, tools.nameOf);
    this.transport = new Transport(host, this.outlines);
    this.branches = new BranchBar(host);
    this.compare = new ComparePanel(tools);
    const survey = (): Survey => this.survey;
    this.tracks = new Tracks(tools, survey, () => [
      this.survey.crash?.tick,
      this.compare.foundTick ?? this.survey.divergedAt,
    ]);
    this.overlay = new Overlay(host, this.selection, () => this.showTab('Entities'));
    this.tabs = Object.entries({
      Entities: createEntitiesPanel(tools, this.selection),
      State: createStatePanel(tools),
      Tick: createTickPanel(tools),
      Systems: createSystemsPanel(tools, survey),
      Tuning: createTuningPanel(tools),
      Compare: this.compare,
    }).map(([name, panel]) => ({ panel, button: action(name, () => this.showTab(name)) }));

    this.dock(links.element);
    host.frame.addEventListener('keydown', (event) => this.onKey(event), {
      signal: this.lifetime.signal,
    });
    this.showOutlines(hasOutlines);
    this.showTab(tab);
  }

  update(): void {
    const { run } = this.host;
    const hadFocus = document.activeElement === this.element;
    if (this.survey.run !== run) this.followRun();
    const now = performance.now();
    const deadline = now + (run.isPaused ? BUDGET.paused : BUDGET.playing);
    const isOutOfTime = (): boolean => performance.now() > deadline;
    this.question.advance(isOutOfTime);
    for (const { panel } of this.tabs) panel.advance?.(isOutOfTime);
    this.tools.graphs.advance(isOutOfTime);
    this.survey.advance(isOutOfTime);
    if (now - this.refreshedAt > REFRESH || (run.isPaused && run.sim.tick !== this.refreshedTick)) {
      this.refreshedAt = now;
      this.refreshedTick = run.sim.tick;
      this.tabs.find(({ panel }) => !panel.element.hidden)?.panel.update();
      this.tracks.draw();
    }
    this.transport.update();
    this.branches.update();
    this.tracks.moveNeedle();
    this.overlay.draw(this.hasOutlines);
    this.fault.update(run, this.survey);
    // A row that had the focus may have gone, and the keys would go with it.
    if (hadFocus && document.activeElement !== this.element) this.side.focus();
  }

  memory(): InspectorMemory {
    const { tab, selection, hasOutlines, tools } = this;
    return { tab, ref: selection.ref, hasOutlines, arrangement: tools.arrangement };
  }

  destroy(): void {
    this.lifetime.abort();
    this.element.remove();
    this.overlay.element.remove();
  }

  private dock(notice: HTMLElement): void {
    const { host, side, tabs, tracks } = this;
    const within = { container: host.frame, sizes: this.tools.arrangement.sizes };
    const ofSide = { ...within, pane: side, label: 'Resize the side panel' };
    const close = action('Close inspector', () => host.close(), '×');
    side.append(
      // The panel lies beside the game, or under it on a narrow screen. The styles show one handle.
      createSplitter({ ...ofSide, edge: 'left', least: 260, variable: '--width' }),
      createSplitter({ ...ofSide, edge: 'top', least: 80, variable: '--height' }),
      make('nav', {}, make('div', {}, ...tabs.map(({ button }) => button)), close),
      ...tabs.map(({ panel }) => panel.element),
      notice,
      this.question.element,
    );
    const ofTracks = { ...within, pane: tracks.element, label: 'Resize the timeline' };
    const footer = make(
      'footer',
      { tabIndex: -1 },
      createSplitter({ ...ofTracks, edge: 'top', least: 44, variable: '--height' }),
      this.fault.element,
      this.branches.element,
      this.transport.element,
      tracks.element,
    );
    const shadow = this.element.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(side, footer);
    host.frame.append(this.element);
  }

  /** An entity is the same one on another branch, but not in a new run. */
  private followRun(): void {
    const { run, branches } = this.host;
    if (!branches?.some((branch) => branch.run === this.survey.run)) {
      this.selection.ref = undefined;
      this.tools.graphs.unpinEntities();
    }
    this.survey = new Survey(run);
    this.question.dismiss();
    this.refreshedAt = 0;
  }

  private showTab(name: string): void {
    this.tab = name;
    for (const { button, panel } of this.tabs) {
      panel.element.hidden = button.textContent !== name;
      button.ariaPressed = String(!panel.element.hidden);
      if (!panel.element.hidden) panel.update();
    }
  }

  private showOutlines(isOn: boolean): void {
    this.hasOutlines = isOn;
    this.outlines.ariaPressed = String(isOn);
  }

  private onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof HTMLInputElement && target.type !== 'range';
    if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const isInside = event.target === this.element;
    const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
    if (event.code === 'Comma') this.transport.step(-stride);
    else if (event.code === 'Period') this.transport.step(stride);
    else if (event.code === 'Slash') this.transport.togglePlay();
    else if (isInside && event.code === 'Equal') this.tracks.zoom(2);
    else if (isInside && event.code === 'Minus') this.tracks.zoom(1 / 2);
    else return;
    event.preventDefault();
  }
}

/** Docks an inspector round a game. `mount()` does this on the backquote key. */
export function openInspector(
  host: InspectorHost,
  memory: InspectorMemory = { tab: 'Entities', ref: undefined, hasOutlines: true },
): Inspector {
  return new DockedInspector(host, memory);
}
