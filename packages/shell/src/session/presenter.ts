import type { SoundScene } from '@playhead/audio';
import type { ReadonlyWorld } from '@playhead/core';
import { Hud } from '../hud/hud';
import { QualityGovernor } from '../loop/quality-governor';
import { LONGEST_FRAME } from '../loop/tick-clock';
import type { Screen } from '../mount/frame';
import type { Equipment, Session } from './session';

const SOUND_SCREENS: Readonly<Partial<Record<Screen, SoundScene['screen']>>> = {
  playing: 'playing',
  replay: 'playing',
  paused: 'paused',
  over: 'over',
};

/** Keeps picture, sound and HUD up with a session. */
export class Presenter {
  private readonly hud: Hud;
  private readonly governor = new QualityGovernor();
  private isAway = document.hidden;

  constructor(
    private readonly kit: Equipment,
    onPause: () => void,
  ) {
    this.hud = new Hud(kit.options, kit.controls, onPause);
    kit.ui.prepend(this.hud.element);
  }

  /** Silences the game at once, since a hidden tab gets no more frames. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    if (isAway) this.kit.audio.suspended = true;
  }

  /** Hears how long a frame of ordinary play took. */
  pace(seconds: number): void {
    this.governor.observe(seconds);
    this.kit.renderer.quality = this.governor.quality;
  }

  afterTick(screen: Screen, world: ReadonlyWorld): void {
    this.kit.renderer.afterTick();
    if (SOUND_SCREENS[screen] === 'playing') this.kit.audio.afterTick(world);
  }

  present({ run, screen, isMoving }: Session, seconds: number): void {
    const { renderer, audio, menus, preferences } = this.kit;
    const { hud } = this;
    const isStopped = screen === 'goodbye' || screen === 'error';
    const hasHud = screen === 'playing' || screen === 'paused' || screen === 'replay';
    if (hud.element.hidden === hasHud) hud.element.hidden = !hasHud;
    renderer.hasHud = hasHud;
    audio.suspended = this.isAway || isStopped;
    if (isStopped) return;

    const isRunning = isMoving && !run.isPaused;
    const soundScreen = run.isPaused ? 'paused' : (SOUND_SCREENS[screen] ?? 'title');
    audio.update({ screen: soundScreen, world: run.sim.world });
    // Effects keep step with the sim, which drops the time that a stall took.
    const dt = isRunning ? Math.min(seconds, LONGEST_FRAME) * run.speed : 0;
    renderer.draw(run.isPaused ? 1 : run.clock.alpha, dt);
    if (hasHud) hud.update(run.sim, preferences.isMotionReduced);
    menus.update();
  }
}
