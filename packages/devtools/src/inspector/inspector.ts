import { type Ref, TICKS_PER_SECOND } from '@playhead/core';
import { action, make, patch } from '../dom/element';
import { STYLES } from '../dom/styles';
import { createEntitiesPanel, type Selection } from '../entities/entities-panel';
import { Question } from '../history/question';
import { Survey } from '../history/survey';
import type { InspectorHost } from '../host/host';
import { Overlay } from '../overlay/overlay';
import { createStatePanel, createTickPanel } from '../state/state-panel';
import { createSystemsPanel } from '../systems/systems-panel';
import { Tracks } from '../timeline/tracks';
import { Transport } from '../timeline/transport';
import { createTuningPanel } from '../tuning/tuning-panel';
import type { Panel } from './panel';

/** In milliseconds of each frame, for looking through the tape. */
const BUDGET = { playing: 3, paused: 12 };
/** In milliseconds: panels that changed every frame could be neither read nor afforded. */
const REFRESH = 150;

/** What an inspector hands to the one that follows it after a hot reload. */
export interface InspectorMemory {
  readonly tab: string;
  readonly ref: Ref | undefined;
  readonly hasOutlines: boolean;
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
  private readonly side: HTMLElement;
  private readonly fault = make('p', { className: 'fault', role: 'alert' });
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
    { tab, ref, hasOutlines }: InspectorMemory,
  ) {
    this.selection = { ref };
    this.survey = new Survey(host.run);
    this.question = new Question(host);
    this.transport = new Transport(host, this.outlines);
    const survey = (): Survey => this.survey;
    this.tracks = new Tracks(survey, (tick) => this.transport.goTo(tick));
    this.overlay = new Overlay(host, this.selection, () => this.showTab('Entities'));
    const { ask } = this.question;
    this.tabs = Object.entries({
      Entities: createEntitiesPanel(host, this.selection, ask),
      State: createStatePanel(host, ask),
      Tick: createTickPanel(host, ask),
      Systems: createSystemsPanel(host, survey),
      Tuning: createTuningPanel(host),
    }).map(([name, panel]) => ({ panel, button: action(name, () => this.showTab(name)) }));

    const close = action('Close inspector', () => host.close(), '×');
    this.side = make(
      'aside',
      { ariaLabel: 'Inspector', tabIndex: -1 },
      make('nav', {}, ...this.tabs.map(({ button }) => button), close),
      ...this.tabs.map(({ panel }) => panel.element),
      this.question.element,
    );
    const parts = [this.fault, this.transport.element, this.tracks.element];
    const shadow = this.element.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.side, make('footer', { tabIndex: -1 }, ...parts));
    host.frame.append(this.element);
    host.frame.addEventListener('keydown', (event) => this.onKey(event), {
      signal: this.lifetime.signal,
    });
    this.showOutlines(hasOutlines);
    this.showTab(tab);
  }

  update(): void {
    const { run } = this.host;
    const hadFocus = document.activeElement === this.element;
    if (this.survey.run !== run) {
      this.survey = new Survey(run);
      this.selection.ref = undefined;
      this.question.dismiss();
    }
    const now = performance.now();
    const deadline = now + (run.isPaused ? BUDGET.paused : BUDGET.playing);
    const isOutOfTime = (): boolean => performance.now() > deadline;
    this.question.advance(isOutOfTime);
    this.survey.advance(isOutOfTime);
    if (now - this.refreshedAt > REFRESH || (run.isPaused && run.sim.tick !== this.refreshedTick)) {
      this.refreshedAt = now;
      this.refreshedTick = run.sim.tick;
      this.tabs.find(({ panel }) => !panel.element.hidden)?.panel.update();
      this.tracks.draw(run);
    }
    this.transport.update();
    this.tracks.moveNeedle(run);
    this.overlay.draw(this.hasOutlines);
    const fault = this.describeFault();
    patch(this.fault, { textContent: fault, hidden: fault === '' });
    // A row that had the focus may have gone, and the keys would go with it.
    if (hadFocus && document.activeElement !== this.element) this.side.focus();
  }

  memory(): InspectorMemory {
    return { tab: this.tab, ref: this.selection.ref, hasOutlines: this.hasOutlines };
  }

  destroy(): void {
    this.lifetime.abort();
    this.element.remove();
    this.overlay.element.remove();
  }

  private describeFault(): string {
    const crash = this.host.run.crash ?? this.survey.crash;
    if (crash) return crash.error instanceof Error ? crash.error.message : String(crash.error);
    const { divergedAt } = this.survey;
    return divergedAt === undefined
      ? ''
      : `The run has left the replay's recorded course by tick ${divergedAt}.`;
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
    const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
    if (event.code === 'Comma') this.transport.step(-stride);
    else if (event.code === 'Period') this.transport.step(stride);
    else if (event.code === 'Slash') this.transport.togglePlay();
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
