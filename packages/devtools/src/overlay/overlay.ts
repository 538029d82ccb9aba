import { type Entity, Position, TAU, type Vector } from '@playhead/core';
import { clearedContext, make } from '../dom/element';
import { COLOURS } from '../dom/styles';
import { type Selection, selected } from '../entities/entities-panel';
import { shortName } from '../entities/names';
import type { InspectorHost } from '../host/host';
import { type Project, pick, shapesOf } from './shapes';

/** In pixels. A longer step in a path is a wrap or a teleport, and is not joined up. */
const LONGEST_STEP = 150;
/** In ticks: a path first drawn this soon in a loop covers the whole pass. */
const NEAR_START = 10;

/** Draws outlines and the chosen entity over the game, and picks entities by a click while paused. */
export class Overlay {
  readonly element = make('canvas');
  /** In a loop, the chosen entity's way through the first pass and through this one. */
  private paths:
    | { readonly of: string; first?: Vector[]; isWhole?: boolean; latest: Vector[]; tick: number }
    | undefined;

  constructor(
    private readonly host: InspectorHost,
    private readonly selection: Selection,
    onPick: () => void,
  ) {
    const { element } = this;
    Object.assign(element.style, { position: 'absolute', cursor: 'crosshair' });
    element.addEventListener('pointerdown', (event) => {
      event.stopPropagation();
      const { sim } = host.run;
      const entity = pick(sim, this.projection(), { x: event.offsetX, y: event.offsetY });
      selection.ref = entity === undefined ? undefined : sim.world.ref(entity);
      onPick();
    });
    host.field.append(element);
  }

  draw(hasOutlines: boolean): void {
    const { run, renderer } = this.host;
    const { left, top, width, height } = renderer.canvas.style;
    const isPlayed = run.isLive && !run.isDemo && !run.isPaused && !run.loop;
    Object.assign(this.element.style, {
      left,
      top,
      width,
      height,
      pointerEvents: isPlayed ? 'none' : 'auto',
    });
    const context = clearedContext(this.element);
    const chosen = selected(run.sim.world, this.selection);
    if (!context || (!hasOutlines && this.selection.ref === undefined)) return;
    const project = this.projection();
    context.lineJoin = 'round';
    for (const { entity, points } of shapesOf(run.sim, project)) {
      const isChosen = entity !== undefined && entity === chosen;
      if (!hasOutlines && !isChosen) continue;
      const colour = isChosen ? COLOURS.picked : COLOURS.outline;
      context.beginPath();
      for (const { x, y } of points) context.lineTo(x, y);
      context.closePath();
      // A dark edge under the line shows it against any art.
      Object.assign(context, { strokeStyle: '#000b', lineWidth: 3.5 });
      context.stroke();
      Object.assign(context, {
        strokeStyle: colour,
        fillStyle: `${colour}20`,
        lineWidth: isChosen ? 2 : 1.5,
      });
      context.fill();
      context.stroke();
    }
    const hasPlace = chosen !== undefined && run.sim.world.has(chosen, Position);
    const place = hasPlace ? run.sim.world.get(chosen, Position) : undefined;
    this.drawPaths(context, project, place);
    const at = place && project(place);
    if (at && chosen !== undefined) this.drawTag(context, chosen, at);
  }

  private projection(): Project {
    const { stage } = this.host.renderer;
    const scale = this.element.clientWidth / stage.size.width;
    return (point) => {
      const seen = stage.toView(point);
      return seen && { x: seen.x * scale, y: seen.y * scale };
    };
  }

  private drawTag(context: CanvasRenderingContext2D, entity: Entity, { x, y }: Vector): void {
    const text = shortName(this.host.run.sim.world, entity);
    context.font = '600 11px system-ui, sans-serif';
    Object.assign(context, {
      fillStyle: COLOURS.picked,
      strokeStyle: COLOURS.picked,
      lineWidth: 1,
    });
    context.beginPath();
    context.arc(x, y, 2, 0, TAU);
    context.moveTo(x, y);
    context.lineTo(x + 22, y - 26);
    context.stroke();
    context.roundRect(x + 20, y - 42, context.measureText(text).width + 12, 18, 4);
    context.fill();
    context.fillStyle = '#151821';
    context.fillText(text, x + 26, y - 29);
  }

  private drawPaths(
    context: CanvasRenderingContext2D,
    project: Project,
    place: Vector | undefined,
  ): void {
    const { loop, sim } = this.host.run;
    if (!loop) {
      this.paths = undefined;
      return;
    }
    const of = `${this.selection.ref} ${loop.from} ${loop.to}`;
    if (this.paths?.of !== of)
      this.paths = { of, latest: [], tick: sim.tick, isWhole: sim.tick - loop.from < NEAR_START };
    const { paths } = this;
    if (sim.tick < paths.tick) {
      // The stretch before the loop first came round is only part of a pass.
      if (paths.latest.length > 1 && paths.isWhole) paths.first ??= paths.latest;
      paths.isWhole = true;
      paths.latest = [];
    }
    if (place && sim.tick !== paths.tick) paths.latest.push(place);
    paths.tick = sim.tick;
    for (const path of [paths.first ?? [], paths.latest]) {
      const isLatest = path === paths.latest;
      context.setLineDash(isLatest ? [] : [4, 5]);
      Object.assign(context, { strokeStyle: isLatest ? COLOURS.picked : '#fff', lineWidth: 2 });
      context.beginPath();
      let last: Vector | undefined;
      for (const point of path.flatMap((step) => project(step) ?? [])) {
        if (last && Math.hypot(point.x - last.x, point.y - last.y) < LONGEST_STEP)
          context.lineTo(point.x, point.y);
        else context.moveTo(point.x, point.y);
        last = point;
      }
      context.stroke();
    }
  }
}
