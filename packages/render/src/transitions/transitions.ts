import { ModeChanged, type Modes, TICKS_PER_SECOND } from '@playhead/core';
import type { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';
import { Curtain } from './curtain';
import { coverAt, type Transition } from './transition';

/** Which changes of mode have a transition. */
export interface TransitionOptions<Name extends string = string> {
  /** The group to watch. Without one, transitions start only by `play`. */
  readonly modes?: Modes<Name>;
  /** One for every change, or a choice for each, where `undefined` is a cut. A fade by default. */
  readonly transition?:
    | Transition
    | ((from: NoInfer<Name>, to: NoInfer<Name>) => Transition | undefined);
}

/** A stage's transitions. */
export interface Transitions {
  /** Starts one from the picture of the last frame. Call it from an event's listener. */
  play(transition: Transition): void;
}

interface Playing {
  readonly transition: Transition;
  readonly startTick: number;
  elapsed: number;
}

/**
 * Fades or wipes from the old picture to the new one when the mode changes. The run doesn't wait for
 * it. A new run or a seek cuts it short, and under reduced motion wipes and irises become crossfades.
 */
export function addTransitions<Name extends string>(
  stage: Stage,
  { modes, transition: choice = { kind: 'fade' } }: TransitionOptions<Name> = {},
): Transitions {
  const live = stage as LiveStage;
  const curtain = new Curtain(live);
  const group = modes && Object.values<Modes<Name>[Name]>(modes)[0].group.name;
  let playing: Playing | undefined;
  /** Whether the stage holds a picture of this run. After a seek it is of another moment. */
  let hasPicture = false;

  function play(wanted: Transition): void {
    if (!hasPicture) return;
    const isStilled = stage.reducedMotion && wanted.kind !== 'fade';
    const transition: Transition = isStilled ? { ...wanted, kind: 'crossfade' } : wanted;
    curtain.capture();
    playing = { transition, startTick: stage.world.tick, elapsed: 0 };
  }

  function stop(): void {
    playing = undefined;
    curtain.hide();
  }

  const stopWatching = live.onTickFirst((world) => {
    for (const change of world.events(ModeChanged)) {
      if (change.group !== group) continue;
      const chosen =
        typeof choice === 'function' ? choice(change.from as Name, change.to as Name) : choice;
      if (chosen) play(chosen);
    }
  });
  stage.onDestroy(stopWatching);
  stage.onReset(() => {
    hasPicture = false;
    stop();
  });
  stage.onLateFrame(({ dt }) => {
    hasPicture = true;
    if (!playing) return;
    const { transition, startTick } = playing;
    // Ticks count too, since a debugger steps through them while frames take no time.
    const ticked = (stage.world.tick - startTick) / TICKS_PER_SECOND;
    playing.elapsed = Math.max(playing.elapsed + dt, ticked);
    const progress = playing.elapsed / (transition.seconds ?? 0.6);
    if (progress < 1)
      curtain.show(coverAt(transition, progress, stage.size), transition.color ?? 0);
    else stop();
  });
  return { play };
}
