import type { Bot, Game, Input, Replay, SimOptions } from '@playhead/core';
import { Hud } from '../hud/hud';
import { QualityGovernor } from '../loop/quality-governor';
import { LONGEST_FRAME } from '../loop/tick-clock';
import type { Devices } from '../mount/devices';
import type { Flags } from '../mount/flags';
import { type Frame, pageSetting, type Screen } from '../mount/frame';
import type { MountOptions } from '../mount/options';
import { crashPage } from '../screens/crash';
import { endingPage } from '../screens/ending';
import { goodbyePage } from '../screens/notices';
import type { Page } from '../screens/page';
import { pausePage } from '../screens/pause';
import { titlePage } from '../screens/title';
import type { SavedData } from '../storage/saved-data';
import { type Company, type Crash, Run } from '../timeline/run';
import { type Outcome, settle } from './outcome';
import type { Preferences } from './preferences';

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
  /** The tab is hidden or the window has lost the focus. */
  isAway = document.hidden;
  private readonly hud: Hud;
  private readonly governor = new QualityGovernor();
  private bot: Bot | undefined;
  private outcome: Outcome | undefined;
  private ticksSinceEnd = 0;

  readonly company: Company = {
    input: (sim) => {
      if (this.screen !== 'title') return this.kit.controls.sample(sim.world);
      return this.botInput() ?? {};
    },
    onTick: ({ world }) => {
      this.kit.renderer.afterTick();
      if (this.screen === 'playing' || this.screen === 'replay') this.kit.audio?.afterTick(world);
    },
    onJump: ({ world }) => {
      this.bot = this.outcome = undefined;
      this.ticksSinceEnd = 0;
      this.kit.renderer.show(world);
    },
  };

  constructor(readonly kit: Equipment) {
    this.hud = new Hud(kit.options, kit.controls, () => this.pause());
    kit.ui.prepend(this.hud.element);
    this.run = this.begin(kit.flags.level);
  }

  get level(): number | undefined {
    return this.run.sim.options.level;
  }

  /** Shows the title, over `run`: by default a new one, for the bot. */
  showTitle(run = this.begin(this.kit.flags.level)): void {
    this.run = run;
    this.show('title', titlePage(this));
  }

  play(level?: number): void {
    this.run = this.begin(level);
    this.show('playing');
  }

  pause(): void {
    if (this.screen === 'playing' && !this.outcome) this.show('paused', pausePage(this));
  }

  /** Plays on from where the run is now. */
  resume(): void {
    this.run.takeOver();
    this.show('playing');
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

  show(screen: Screen, page?: Page): void {
    const { root, menus, controls } = this.kit;
    this.screen = screen;
    root.dataset.screen = screen;
    this.hud.element.hidden = screen !== 'playing' && screen !== 'paused' && screen !== 'replay';
    controls.enabled = screen === 'playing';
    menus.show(page);
  }

  /** One animation frame: commands, ticks, then picture and sound. */
  frame(seconds: number): void {
    try {
      this.pollGamepads();
      if (this.isMoving) this.run.advance(seconds, () => this.isMoving && this.tick());
      if (this.run.crash && this.screen !== 'error') this.fail(this.run.crash);
      this.present(seconds);
    } catch (error) {
      if (this.screen !== 'error') this.fail(this.run.crashOf(error));
    }
  }

  /** One tick of the run on screen. */
  tick(input?: 'bot' | Input): void {
    const { run, screen, kit } = this;
    if (run.crash) return;
    if (this.ticksSinceEnd > 0) {
      run.coast();
      this.ticksSinceEnd++;
      if (screen === 'title' && this.ticksSinceEnd > DEMO_LINGER)
        this.run = this.begin(kit.flags.level);
      if (screen === 'playing' && this.outcome && this.ticksSinceEnd > LINGER) {
        this.show('over', endingPage(this, this.outcome));
      }
      return;
    }
    run.step(input === 'bot' ? this.botInput() : input);
    if (!run.isLive || !run.isFinished) return;
    this.ticksSinceEnd = 1;
    if (screen !== 'title') this.outcome = settle(run.sim, run.isFair, kit.options, kit.saved);
  }

  private get isMoving(): boolean {
    return ['title', 'playing', 'over', 'replay'].includes(this.screen);
  }

  private begin(level: number | undefined, replay?: Replay): Run {
    const seed = this.kit.flags.seed ?? Math.floor(Math.random() * 1e9);
    const start: SimOptions = replay?.start ?? {
      seed,
      options: level === undefined ? {} : { level },
    };
    const run = Run.start(this.kit.game, start, this.company, replay);
    this.company.onJump(run.sim);
    return run;
  }

  private botInput(): Input | undefined {
    this.bot ??= this.kit.options.bot?.();
    return this.bot?.(this.run.sim);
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

  private present(seconds: number): void {
    const { run, screen, governor } = this;
    const { renderer, audio, preferences } = this.kit;
    if (audio) {
      audio.suspended = this.isAway || screen === 'goodbye' || screen === 'error';
      audio.update({ screen: this.soundScreen, world: run.sim.world });
    }
    if (screen === 'goodbye' || screen === 'error') return;
    const isRunning = this.isMoving && !run.isPaused;
    if (isRunning) governor.observe(seconds);
    if (renderer.quality !== governor.quality) renderer.quality = governor.quality;
    // Effects keep step with the sim, which drops the time that a stall took.
    const dt = isRunning ? Math.min(seconds, LONGEST_FRAME) * run.speed : 0;
    renderer.draw(run.isPaused ? 1 : run.clock.alpha, dt);
    if (!this.hud.element.hidden) this.hud.update(run.sim, preferences.isMotionReduced);
  }

  private get soundScreen(): 'title' | 'playing' | 'paused' | 'over' {
    const { screen } = this;
    if (screen === 'playing' || screen === 'replay')
      return this.run.isPaused ? 'paused' : 'playing';
    return screen === 'paused' || screen === 'over' ? screen : 'title';
  }
}
