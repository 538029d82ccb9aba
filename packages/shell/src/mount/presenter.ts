import type { SoundScene } from '@playhead/audio';
import type { Shell } from '../api/shell';
import { Hud } from '../hud/hud';
import { QualityGovernor } from '../loop/quality-governor';
import { LONGEST_FRAME } from '../loop/tick-clock';
import { isMoving, type Screen } from '../machine/machine';
import { localPlayersOf } from '../players/players';
import type { MountContext } from './context';

const SOUND_SCREENS: Readonly<Partial<Record<Screen, SoundScene['screen']>>> = {
  playing: 'playing',
  replay: 'playing',
  paused: 'paused',
  over: 'over',
};

/** In seconds: at 60 frames a second, every third. Nobody reads faster, and each change costs a layout. */
const BETWEEN_READINGS = 0.045;

/** Keeps picture, sound, HUD and panels up with a session, frame by frame. */
export class Presenter {
  private hud: Hud;
  /** The words, the roster and the number of players that the HUD was made for. */
  private madeFor: readonly unknown[] = [];
  private readonly governor = new QualityGovernor();
  private sinceReading = 0;
  /** The state that the HUD was last brought up to date in. */
  private readState: unknown;
  private isAway = document.hidden;

  constructor(
    private readonly context: MountContext,
    private readonly shell: Shell,
  ) {
    this.hud = new Hud(shell);
    context.ui.prepend(this.hud.element);
  }

  /** Silences the game at once, since a hidden tab gets no more frames. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    if (isAway) this.context.audio.set({ suspended: true });
  }

  /** Hears how long a frame took. Only those of ordinary play tell what the picture costs. */
  pace(seconds: number): void {
    const { state } = this.context.session;
    if (!isMoving(state) || state.driver === 'replay' || state.inspector) return;
    this.governor.observe(seconds);
    this.context.renderer.setQuality(this.governor.quality);
  }

  present(seconds: number): void {
    const { renderer, audio, pages, session, hooks } = this.context;
    const { run, screen, isOver } = session.state;
    this.followPlayers();
    const { hud } = this;
    const isStopped = screen === 'goodbye' || screen === 'error' || screen === 'loading';
    const hasHud = screen === 'playing' || screen === 'paused' || screen === 'replay';
    if (hud.element.hidden === hasHud) hud.element.hidden = !hasHud;
    renderer.hasHud = hasHud;
    renderer.ghost = this.shell.ghost;
    audio.set({ suspended: this.isAway || isStopped });
    pages.showPanel(hasHud && !isOver ? hooks.panel(run.sim.world) : undefined);
    if (isStopped) return;

    const isRunning = run.source !== undefined || (isMoving(session.state) && !run.isPaused);
    const soundScreen = run.isPaused ? 'paused' : (SOUND_SCREENS[screen] ?? 'title');
    audio.update({ screen: soundScreen, world: run.sim.world });
    // Effects keep step with the sim, which drops the time that a stall took.
    const dt = isRunning ? Math.min(seconds, LONGEST_FRAME) * run.speed : 0;
    renderer.draw(run.isPaused ? 1 : (run.source ?? run.clock).alpha, dt);
    if (hasHud && this.isReadingDue(dt && seconds)) hud.update(session.count);
    pages.update();
  }

  /** The HUD is read at once after a change of screen, and in any frame in which no time passes. */
  private isReadingDue(seconds: number): boolean {
    const { state } = this.context.session;
    this.sinceReading += seconds || BETWEEN_READINGS;
    if (this.sinceReading < BETWEEN_READINGS && state === this.readState) return false;
    this.sinceReading = 0;
    this.readState = state;
    return true;
  }

  private followPlayers(): void {
    const { shell, hud } = this;
    const wanted = [shell.words, shell.roster, shell.sim.world.players];
    if (wanted.every((each, i) => each === this.madeFor[i])) return;
    this.madeFor = wanted;
    this.readState = undefined;
    this.hud = new Hud(shell);
    hud.element.replaceWith(this.hud.element);
    this.context.renderer.localPlayers = localPlayersOf(shell);
  }
}
