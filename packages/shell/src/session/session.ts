import type { Bot, Game, Input, Replay } from '@playhead/core';
import type { Devices } from '../mount/devices';
import type { Flags } from '../mount/flags';
import { type Frame, pageSetting, type Screen } from '../mount/frame';
import type { MountOptions } from '../mount/options';
import { viewerPage } from '../replays/viewer';
import { crashPage } from '../screens/crash';
import { endingPage } from '../screens/ending';
import { goodbyePage } from '../screens/notices';
import type { Page } from '../screens/page';
import { pausePage } from '../screens/pause';
import { titlePage } from '../screens/title';
import type { SavedData } from '../storage/saved-data';
import { type Crash, Run, type RunCallbacks } from '../timeline/run';
import { InspectorLink } from './inspector-link';
import { type Outcome, settle } from './outcome';
import type { Preferences } from './preferences';
import { Presenter } from './presenter';

/** Ticks between a run's end and its screen, so that the last moment is seen. */
const LINGER = 45;
/** Ticks between the end of the run behind the title and the next. */
const DEMO_LINGER = 150;

/** All that a session works with. */
export interface Equipment extends Frame, Devices {
  readonly game: Game;
  readonly options: MountOptions;
  readonly flags: Flags;
  readonly saved: SavedData;
  readonly preferences: Preferences;
}

/** One mounted game, from screen to screen. */
export class Session {
  screen: Screen = 'loading';
  run: Run;
  /** Whether the bot plays in the player's stead. */
  isAutoplaying = false;
  readonly inspector: InspectorLink;
  readonly presenter: Presenter;
  private bot: Bot | undefined;
  /** The run that was on screen before a replay, to go back to. */
  private setAside: Run | undefined;
  /** `edits` tells when a run has been rewound and has come to another end. */
  private readonly outcomes = new WeakMap<Run, Outcome & { readonly edits: number }>();

  readonly callbacks: RunCallbacks = {
    input: ({ world }) =>
      this.run.isDemo || this.isAutoplaying ? this.botInput() : this.kit.controls.sample(world),
    onTick: ({ world }) => this.presenter.afterTick(this.screen, world),
    onJump: ({ world }) => {
      this.bot = undefined;
      this.kit.renderer.show(world);
    },
  };

  constructor(readonly kit: Equipment) {
    this.presenter = new Presenter(kit, () => this.pause());
    this.inspector = new InspectorLink(this);
    this.run = this.newRun(kit.flags.level);
    this.adopt(this.run);
  }

  get level(): number | undefined {
    return this.run.sim.options.level;
  }

  /** Whether time passes for the run on this screen. */
  get isMoving(): boolean {
    return ['title', 'playing', 'over', 'replay'].includes(this.screen);
  }

  /** Makes a run the one on screen. */
  adopt(run: Run): void {
    this.run = run;
    this.callbacks.onJump(run.sim);
  }

  showTitle(): void {
    this.setAside = undefined;
    this.startDemo();
    if (this.inspector.isOpen) this.uncover();
    else this.show('title', titlePage(this));
  }

  play(level?: number): void {
    try {
      this.adopt(this.newRun(level));
      this.resume();
    } catch (error) {
      this.fail({ error, replay: undefined });
    }
  }

  pause(): void {
    if (this.inspector.isOpen) this.run.isPaused = true;
    else if (this.screen === 'playing' && !this.run.hasEnded) this.show('paused', pausePage(this));
  }

  /** Lets the player go on from where the run is now. */
  resume(): void {
    this.setAside = undefined;
    this.run.takeOver();
    this.show('playing');
  }

  /** Shows the run with no menu over it. */
  uncover(): void {
    const { isLive, isDemo, replay } = this.run;
    if (isLive && !isDemo) this.show('playing');
    else
      this.show('replay', replay && !this.inspector.isOpen ? viewerPage(this, replay) : undefined);
  }

  watch(replay: Replay): void {
    const run = Run.start(this.kit.game, replay.start, this.callbacks, replay);
    if (this.run.isLive && !this.run.isDemo && this.screen !== 'error') this.setAside = this.run;
    this.adopt(run);
    this.uncover();
  }

  stopWatching(): void {
    const run = this.setAside;
    if (run) {
      this.setAside = undefined;
      this.adopt(run);
      if (run.hasEnded) this.show('over', endingPage(this, this.outcome()));
      else this.show('paused', pausePage(this));
    } else this.showTitle();
  }

  quit(): void {
    const gallery = pageSetting('gallery');
    if (gallery) location.assign(gallery);
    else
      this.show(
        'goodbye',
        goodbyePage(this.kit.options, () => this.showTitle()),
      );
  }

  /** Stops the game, with the error on screen. */
  fail(crash: Crash): void {
    console.error(crash.error);
    this.show('error', crashPage(this, crash));
  }

  /** One animation frame: commands, ticks, then picture and sound. */
  frame(seconds: number): void {
    try {
      this.pollGamepads();
      if (this.isMoving) this.run.advance(seconds, () => this.isMoving && this.tick());
      const { crash } = this.run;
      if (crash && this.screen !== 'error' && !this.inspector.isOpen) this.fail(crash);
      if (this.isMoving && this.run.isLive && !this.inspector.isOpen) this.presenter.pace(seconds);
      this.presenter.present(this, seconds);
      this.inspector.update();
    } catch (error) {
      if (this.screen !== 'error') this.fail(this.run.crashOf(error));
    }
  }

  /** One tick of the run on screen. */
  tick(input?: 'bot' | Input): void {
    const { run, screen } = this;
    if (run.crash) return;
    const mayEnd = run.isLive && !this.inspector.isOpen;
    if (mayEnd && run.hasEnded) run.coast();
    else run.step(input === 'bot' ? this.botInput() : input);
    if (!mayEnd || !run.hasEnded) return;
    const lingered = run.sim.tick - run.timeline.end;
    if (screen === 'title' && lingered >= DEMO_LINGER) this.startDemo();
    if (screen !== 'playing') return;
    const outcome = this.outcome();
    if (lingered < LINGER) return;
    this.show('over', endingPage(this, outcome));
    const jingle = outcome.status.phase === 'won' ? 'win' : 'lose';
    this.kit.audio.playInterface(outcome.isNewBest ? 'record' : jingle);
  }

  private show(screen: Screen, page?: Page): void {
    const { root, menus, controls } = this.kit;
    this.screen = screen;
    root.dataset.screen = screen;
    controls.enabled = screen === 'playing';
    menus.show(page);
  }

  private newRun(level: number | undefined): Run {
    const seed = this.kit.flags.seed ?? Math.floor(Math.random() * 1e9);
    const options = level === undefined ? {} : { level };
    return Run.start(this.kit.game, { seed, options }, this.callbacks);
  }

  private startDemo(): void {
    const isUnused = this.screen === 'loading';
    if (!isUnused) this.adopt(this.newRun(this.kit.flags.level));
    this.run.isDemo = true;
  }

  /** How the run ended. The first call keeps its score. */
  private outcome(): Outcome {
    const { run, kit } = this;
    const edits = run.timeline.edits.length;
    let outcome = this.outcomes.get(run);
    if (outcome?.edits !== edits) {
      outcome = { ...settle(run.sim, run.isFair, kit.options, kit.saved), edits };
      this.outcomes.set(run, outcome);
    }
    return outcome;
  }

  private botInput(): Input {
    this.bot ??= this.kit.options.createBot?.();
    return this.bot?.(this.run.sim) ?? {};
  }

  private pollGamepads(): void {
    const { controls, menus } = this.kit;
    for (const command of controls.pollMenu()) {
      if (!menus.hasFocus) return;
      if (this.screen === 'playing') this.pause();
      else if (this.screen === 'paused' && command === 'pause') this.resume();
      else menus.run(command);
    }
  }
}
