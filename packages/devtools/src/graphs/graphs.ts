import { shortName } from '../entities/names';
import type { Watch } from '../history/last-change';
import type { InspectedPlayhead, InspectedRun } from '../host/host';
import type { Arrangement, Pin } from '../inspector/arrangement';
import { type Field, keyOf, labelOf, watchOf } from '../state/field';
import { Series } from './series';

/** Pinning one more lets the oldest go. */
const MOST_PINS = 6;

export interface Graph extends Pin {
  readonly watch: Watch;
  readonly series: Series;
}

type GraphedRun = Pick<InspectedRun, 'sim' | 'tape' | 'playhead'>;

/** The pinned fields' values over the whole run, read on a sim of its own, a little each frame. */
export class Graphs {
  all: readonly Graph[] = [];
  private run: GraphedRun | undefined;
  private scout: InspectedPlayhead | undefined;
  private editsSeen = 0;
  private hasCrashed = false;

  constructor(
    private readonly host: { readonly run: GraphedRun },
    private readonly arrangement: Pick<Arrangement, 'pins'>,
  ) {}

  has(field: Field): boolean {
    return this.arrangement.pins.some((pin) => keyOf(pin.field) === keyOf(field));
  }

  toggle(field: Field): void {
    const { pins } = this.arrangement;
    const { world } = this.host.run.sim;
    const entity = typeof field.owner === 'number' ? world.deref(field.owner) : undefined;
    const label = labelOf(field) + (entity === undefined ? '' : ` of ${shortName(world, entity)}`);
    this.arrangement.pins = this.has(field)
      ? pins.filter((pin) => keyOf(pin.field) !== keyOf(field))
      : [...pins, { field, label }].slice(-MOST_PINS);
    this.run = undefined;
  }

  /** For a new run, in which the same references would mean other entities. */
  unpinEntities(): void {
    const { arrangement } = this;
    arrangement.pins = arrangement.pins.filter(({ field }) => typeof field.owner !== 'number');
    this.run = undefined;
  }

  advance(isOutOfTime: () => boolean): void {
    const { run } = this.host;
    if (run !== this.run) this.begin(run);
    const { scout } = this;
    if (!scout) return;
    try {
      this.followEdits(run, scout);
      while (!this.hasCrashed && scout.sim.tick < run.tape.end && !isOutOfTime()) {
        scout.step();
        this.read(scout);
      }
    } catch {
      // The timeline marks the crash, and the graphs end there.
      this.hasCrashed = true;
    }
  }

  private begin(run: GraphedRun): void {
    this.run = run;
    this.all = this.arrangement.pins.map((pin) => ({
      ...pin,
      watch: watchOf(pin.field, run.sim.game),
      series: new Series(run.tape.start),
    }));
    this.scout = this.all.length > 0 ? run.playhead.fork() : undefined;
    this.editsSeen = run.tape.edits.length;
    this.hasCrashed = false;
    if (this.scout) this.read(this.scout);
  }

  private followEdits({ tape }: GraphedRun, scout: InspectedPlayhead): void {
    const earliest = Math.min(...tape.edits.slice(this.editsSeen));
    this.editsSeen = tape.edits.length;
    if (earliest > scout.sim.tick) return;
    for (const { series } of this.all) series.dropAfter(earliest);
    this.hasCrashed = false;
    scout.rewind(earliest);
  }

  private read({ sim }: InspectedPlayhead): void {
    for (const { series, watch } of this.all) series.set(sim.tick, watch(sim.world));
  }
}
