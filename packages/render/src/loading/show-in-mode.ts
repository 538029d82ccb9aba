import { type Mode, modeOf, type ReadonlyWorld } from '@playhead/core';
import type { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';
import type { Loaded, TextureSources } from '../texture/texture-source';
import { Cover } from './cover';
import { Holding } from './holding';
import { addSlots, visit } from './visit';

/** A part of a scene that exists only in some modes. */
export interface ModeViewOptions<Sources, Textures = unknown, Layer extends string = string> {
  /** Loaded when the mode begins, and freed when it ends. They join the scene's own. */
  readonly textures?: Sources;
  /** Other modes in which the textures are loaded and kept, so that entering needs no wait. */
  readonly preloadIn?: Mode | readonly Mode[];
  /** Runs at each visit. All that it adds to this stage goes when the mode ends. */
  setup(stage: Stage<Textures & Loaded<Sources>, Layer>): void;
  /** Whether a black sheet with a progress bar hides the scene while it waits; true by default. */
  readonly cover?: boolean;
  /** What the cover says after a failure. By default, the cause and that it is trying again. */
  failureText?(error: Error): string;
}

/** How a mode's textures are getting on. */
export interface ModeView {
  /** Whether the run is in the mode, and its picture is not there yet. */
  readonly isWaiting: boolean;
  /** The share of the textures that has loaded, from 0 to 1. */
  readonly progress: number;
  /** Why the last attempt failed, until one succeeds. */
  readonly error: Error | undefined;
  /** After a failure, tries again at once. Left alone, it does so within 8 seconds. */
  retry(): void;
}

function isIn(world: ReadonlyWorld, modes: Mode | readonly Mode[]): boolean {
  return [modes].flat().some((mode) => modeOf(world, { [mode.name]: mode }) === mode.name);
}

function describe(error: Error): string {
  return `${error.message}.\n\nTrying again…`;
}

/**
 * Loads textures and sets up features for as long as the run is in a mode, or in any of several. It
 * goes by the world's state, so it also follows a rewind or a loaded save.
 */
export function showInMode<
  Textures,
  Layer extends string,
  Sources extends Readonly<Record<string, TextureSources>> = Record<never, never>,
>(
  stage: Stage<Textures, Layer>,
  modes: Mode | readonly Mode[],
  options: ModeViewOptions<Sources, NoInfer<Textures>, NoInfer<Layer>>,
): ModeView {
  const { textures: sources = {}, preloadIn = [], failureText = describe } = options;
  const slots = addSlots(stage);
  const holding = new Holding(sources, stage);
  const hasTextures = Object.keys(sources).length > 0;
  let leave: (() => void) | undefined;
  let cover: Cover | undefined;
  const { awaited } = stage as Stage as LiveStage;

  function follow(): void {
    const isOn = isIn(stage.world, modes);
    if (!isOn) end();
    if (isOn || isIn(stage.world, preloadIn)) holding.want();
    else holding.free();
    if (isOn && !leave && (holding.textures || !hasTextures)) {
      const textures = { ...stage.textures, ...(holding.textures as object) };
      leave = visit(stage, slots, textures, options.setup as (stage: Stage) => void);
    }
    if (isOn && !leave) awaited.add(holding);
    else awaited.delete(holding);
  }

  function end(): void {
    leave?.();
    leave = undefined;
  }

  function drawCover(): void {
    if (awaited.has(holding) && options.cover !== false) {
      cover ??= stage.overlay.addChild(new Cover(stage));
      cover.show(holding.progress, holding.error ? failureText(holding.error) : '');
    } else {
      cover?.destroy({ children: true });
      cover = undefined;
    }
  }

  stage.onTick(follow);
  stage.onReset(follow);
  stage.onFrame(() => {
    // Features set up during a frame first draw in the next, so the cover stays for this one.
    drawCover();
    if (awaited.has(holding)) follow();
  });
  stage.onDestroy(() => {
    end();
    holding.free();
    awaited.delete(holding);
  });

  return {
    get isWaiting(): boolean {
      return awaited.has(holding);
    },
    get progress(): number {
      return holding.progress;
    },
    get error(): Error | undefined {
      return holding.error;
    },
    retry: () => holding.retry(),
  };
}
