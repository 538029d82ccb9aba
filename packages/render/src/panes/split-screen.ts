import { clamp, type ReadonlyWorld, type Rectangle, type Vector } from '@playhead/core';
import { type ColorSource, Container } from 'pixi.js';
import { createFill } from '../stage/fill';
import type { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';
import { splitView } from './layout';
import { Pane } from './pane';

/** How the screen is shared out. */
export interface SplitScreenOptions<Textures = unknown, Layer extends string = string> {
  /** How many panes there are, from 1 to 8; one for each of `stage.localPlayers` by default. A function is asked on each frame. */
  readonly count?: number | ((world: ReadonlyWorld) => number);
  /** Side by side, or one above another. By default, whichever suits the screen, or a grid. */
  readonly layout?: 'columns' | 'rows';
  /** The width of the line between panes, in view units; 2 by default. */
  readonly gap?: number;
  /** The colour of that line; black by default. */
  readonly gapColor?: ColorSource;
  /** Adds what one pane shows, as a scene's `setup` does. Its player is `pane.localPlayers[index]`. */
  setup(pane: Stage<Textures, Layer>, index: number): void;
}

const MOST_PANES = 8;

function distanceTo({ x, y, width, height }: Rectangle, point: Vector): number {
  return Math.hypot(
    point.x - clamp(point.x, x, x + width),
    point.y - clamp(point.y, y, y + height),
  );
}

function toWorld(panes: readonly Pane[], point: Vector): Vector {
  const distances = panes.map(({ area }) => distanceTo(area, point));
  const { stage, area } = panes[Math.max(0, distances.indexOf(Math.min(...distances)))];
  return stage.toWorld({ x: point.x - area.x, y: point.y - area.y });
}

/** Where the first pane that shows a point has it, or else where the first of all would. */
function toView(panes: readonly Pane[], point: Vector): Vector | undefined {
  const places = panes.map(({ stage, area }) => {
    const within = stage.toView(point);
    return within && { x: area.x + within.x, y: area.y + within.y };
  });
  return places.find((place, i) => place && distanceTo(panes[i].area, place) === 0) ?? places[0];
}

/** Fills the screen with panes, each with a stage and a camera of its own. What is added to the overlay lies over them. */
export function splitScreen<Textures, Layer extends string>(
  stage: Stage<Textures, Layer>,
  options: SplitScreenOptions<NoInfer<Textures>, NoInfer<Layer>>,
): void {
  const {
    count = (): number => stage.localPlayers.length,
    layout,
    gap = 2,
    gapColor = 0,
  } = options;
  const parent = stage as Stage as LiveStage;
  const holder = stage.overlay.addChildAt(new Container({ label: 'panes' }), 0);
  const lines = holder.addChild(createFill(gapColor));
  const panes: Pane[] = [];

  function arrange(): Rectangle[] {
    const wanted = typeof count === 'function' ? count(stage.world) : count;
    if (!(Number.isInteger(wanted) && wanted >= 1 && wanted <= MOST_PANES)) {
      throw new Error(`A split screen has from 1 to ${MOST_PANES} panes, not ${wanted}`);
    }
    const areas = splitView(stage.size, wanted, gap, layout);
    for (const pane of panes.splice(wanted)) pane.destroy();
    while (panes.length < wanted) {
      const index = panes.length;
      const setup = (pane: Stage): void => options.setup(pane as Stage<Textures, Layer>, index);
      panes.push(new Pane(parent, areas[index], setup));
      holder.addChild(panes[index].view);
    }
    lines.visible = wanted > 1;
    lines.setSize(stage.size.width, stage.size.height);
    return areas;
  }

  arrange();
  stage.onLateFrame(({ alpha, dt }) => {
    for (const [index, area] of arrange().entries()) panes[index].compose(area, alpha, dt);
  });
  const { toWorld: wholeToWorld, toView: wholeToView } = parent;
  stage.onDestroy(() => stage.setPointerMapping(wholeToWorld, wholeToView));
  stage.setPointerMapping(
    (point) => toWorld(panes, point),
    (point) => toView(panes, point),
  );
}
