import type { Vector } from '@playhead/core';
import { boundsOf } from '../../sim/format/geometry';
import type { CustomLevel } from '../../sim/format/level';
import { type Piece, placesOf } from '../../sim/format/pieces';
import type { Material } from '../../sim/kinds';
import type { Editing } from '../editing';
import type { Refusal } from '../sharing/refusal';
import { TOOLS, type ToolName } from './catalogue';
import {
  distance,
  fitMove,
  GRID,
  groupOf,
  moved,
  onGrid,
  pieceAt,
  resized,
  restyled,
  turned,
  withPlaces,
} from './edits';

/** Radians. */
const TURN = { snapped: Math.PI / 12, free: Math.PI / 60 };

/** What a press has taken hold of. Without a `drag`, a drag moves the view. */
export interface Grip {
  tap?(): void;
  drag?(to: Vector): void;
}

/** The tool in hand, the chosen pieces, and all that can be done to them. It touches no page. */
export class Workbench {
  /** With none, a press only chooses and moves. */
  tool: ToolName | undefined;
  material: Material = 'wood';
  snaps = true;
  /** The indices of one piece, or of a whole mill. */
  chosen: readonly number[] = [];

  constructor(
    readonly editing: Editing,
    private readonly onRefusal: (refusal: Refusal) => void,
  ) {}

  get chosenPieces(): Piece[] {
    return this.chosen.flatMap((i) => this.editing.level.pieces[i] ?? []);
  }

  /** Answers a press. `slack` is how far off a piece it may be, in world units. */
  press(at: Vector, slack: number): Grip {
    const { pieces } = this.editing.level;
    const [piece] = this.chosenPieces;
    const handle =
      piece && 'points' in piece
        ? piece.points.findIndex((point) => distance(point, at) <= 1.5 * slack)
        : -1;
    if (handle >= 0) return { drag: (to) => this.dragHandle(handle, to) };
    const [sample] = this.tool ? TOOLS[this.tool](this.material) : [];
    // With a tool in hand, a press beside a piece means to build there.
    const index = pieceAt(pieces, at, sample ? 0 : slack);
    const isTie = sample?.kind === 'rope' || sample?.kind === 'hinge' || sample?.kind === 'bridge';
    const isBehind = ['land', 'wind'].includes(pieces[index]?.kind) || isTie;
    if (index >= 0 && (!sample || !isBehind || pieces[index].kind === sample.kind)) {
      this.chosen = groupOf(pieces, index);
      return { drag: (to) => this.proposeMove({ x: to.x - at.x, y: to.y - at.y }) };
    }
    if (!sample) return { tap: () => (this.chosen = []) };
    const isLine = sample.kind !== 'land' && 'points' in sample;
    return {
      tap: () => this.place(at),
      drag: isLine ? (to) => this.drawLine(sample, at, to) : undefined,
    };
  }

  /** Puts down a piece with the tool in hand. */
  place(at: Vector): void {
    if (!this.tool) return;
    const pieces = TOOLS[this.tool](this.material).map((piece) => moved(piece, at));
    // A hill rises from the ground, wherever the press was.
    const by = { x: 0, y: this.tool === 'hill' ? -at.y : 0 };
    this.add(pieces, by);
  }

  copy(): void {
    const pieces = [...this.chosen].sort((a, b) => a - b).map((i) => this.editing.level.pieces[i]);
    if (pieces.length === 0) return;
    const { left, right } = boundsOf(pieces[0]);
    const step = Math.max(right - left, 3 * GRID) + GRID;
    this.add(pieces, { x: right + step > this.editing.level.width ? -step : step, y: 0 });
  }

  remove(): void {
    this.change({ pieces: this.editing.level.pieces.filter((_, i) => !this.chosen.includes(i)) });
    this.chosen = [];
  }

  nudge(way: Vector): void {
    const step = this.snaps ? GRID : 1;
    this.proposeMove({ x: way.x * step, y: way.y * step }, false);
    this.editing.commit();
  }

  turn(way: 1 | -1): void {
    this.alter((piece) => turned(piece, way * (this.snaps ? TURN.snapped : TURN.free)));
  }

  resize(way: 1 | -1): void {
    this.alter((piece) => resized(piece, way));
  }

  restyle(): void {
    this.alter(restyled);
  }

  undo(way: 'undo' | 'redo' = 'undo'): void {
    this.editing[way]();
    this.chosen = [];
  }

  /** One whole step of the history. It says whether the format allowed it. */
  change(changes: Partial<CustomLevel>): boolean {
    const refusal = this.editing.propose(changes);
    if (refusal) this.onRefusal(refusal);
    else this.editing.commit();
    return !refusal;
  }

  /** Changes the chosen pieces. One that stood on something still does, and none goes underground. */
  private alter(change: (piece: Piece) => Piece): void {
    const { editing, chosen } = this;
    const pieces = editing.piecesWith(chosen, (piece) => {
      const next = change(piece);
      if (chosen.length > 1) return withPlaces(next, (_, i) => placesOf(piece)[i]);
      const sunk = boundsOf(next).bottom - boundsOf(piece).bottom;
      const isStanding = piece.kind === 'block' && this.isSupported(piece);
      return moved(next, this.fit(next, { x: 0, y: isStanding ? -sunk : 0 }, false));
    });
    this.change({ pieces });
  }

  /** Lifted by two steps of the grid, it would fall back to where it is. */
  private isSupported(piece: Piece): boolean {
    return Math.abs(this.fit(piece, { x: 0, y: -2 * GRID }, true).y) < 0.1;
  }

  private fit(piece: Piece, by: Vector, snaps: boolean, leftOut = this.chosen): Vector {
    const { level } = this.editing.draft;
    return fitMove(
      piece,
      by,
      { ...level, pieces: level.pieces.filter((_, i) => !leftOut.includes(i)) },
      snaps,
    );
  }

  private add(added: readonly Piece[], by: Vector): void {
    const { pieces } = this.editing.level;
    const move = this.fit(added[added.length - 1], by, this.snaps, []);
    if (this.change({ pieces: [...pieces, ...added.map((piece) => moved(piece, move))] })) {
      this.chosen = groupOf(this.editing.level.pieces, pieces.length);
    }
  }

  private proposeMove(by: Vector, snaps = this.snaps): void {
    const { editing, chosen } = this;
    if (chosen.length === 0) return;
    const move = this.fit(editing.draft.level.pieces[chosen[0]], by, snaps);
    editing.propose({ pieces: editing.piecesWith(chosen, (piece) => moved(piece, move)) });
  }

  private pointAt(place: Vector): Vector {
    const { x, y } = this.snaps ? onGrid(place) : place;
    return { x, y: Math.min(0, y) };
  }

  private dragHandle(handle: number, to: Vector): void {
    const change = (piece: Piece): Piece =>
      withPlaces(piece, (place, i) => (i === handle ? this.pointAt(to) : place));
    this.editing.propose({ pieces: this.editing.piecesWith(this.chosen, change) });
  }

  private drawLine(sample: Piece, from: Vector, to: Vector): void {
    const { pieces } = this.editing.draft.level;
    const line = withPlaces(sample, (_, i) => this.pointAt(i === 0 ? from : to));
    if (!this.editing.propose({ pieces: [...pieces, line] })) this.chosen = [pieces.length];
  }
}
