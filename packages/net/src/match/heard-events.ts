import type { EventType, Sim } from '@playhead/core';
import { MAX_PREDICTION } from '../protocol/limits';

/** How many ticks later than it was guessed an event may still turn up. */
const PATIENCE = MAX_PREDICTION;
/** Bounds the search for an event's likeness where hundreds of one type are in doubt. */
const MOST_CANDIDATES = 32;

/** An event, with its place among those of its tick. */
export interface Happening {
  readonly tick: number;
  readonly index: number;
  readonly type: EventType;
  readonly payload: unknown;
}

/** The events of the tick that a sim has just run, in the order of its `filterEvents`. */
export function happeningsOf({ tick, world }: Sim): Happening[] {
  return world.inspect
    .eventTypes()
    .flatMap((type) => world.events(type).map((payload) => ({ type, payload })))
    .map((event, index) => ({ ...event, tick, index }));
}

/** Leaves a sim only these of its events. */
export function keepOnly(sim: Sim, kept: readonly Happening[]): void {
  const indices = new Set(kept.map(({ index }) => index));
  let index = 0;
  sim.filterEvents(() => indices.has(index++));
}

function keyOf({ tick, type, payload }: Happening): string {
  return `${tick} ${type.name} ${JSON.stringify(payload)}`;
}

function mayBeSame(a: Happening, b: Happening): boolean {
  const playerOf = ({ payload }: Happening): unknown => (payload as { player?: unknown }).player;
  return a.type === b.type && playerOf(a) === playerOf(b);
}

/** 0 for the same event on the same tick. Each field that differs adds more than any gap in time. */
function unlikeness(a: Happening, b: Happening): number {
  const other = b.payload as Record<string, unknown>;
  const fields = Object.entries(a.payload as object).filter(
    ([name, value]) => value !== other[name],
  );
  return fields.length + Math.abs(a.tick - b.tick) / (4 * PATIENCE);
}

/**
 * Keeps the view from hearing an event twice. A rollback runs ticks again, and their events come
 * again, perhaps a little earlier, later or changed. Each is paired with one that was heard, if it
 * can be, and only the rest are news.
 */
export class HeardEvents {
  /** Those of ticks that may yet be run again. */
  #recent: Happening[] = [];
  /** Those that were heard, then undone, and haven't come again. */
  #undone: Happening[] = [];

  /** Takes the events of ticks that have just been run, and gives those that the view has yet to hear. */
  news(happenings: readonly Happening[]): readonly Happening[] {
    for (const happening of happenings) this.#recent.push(happening);
    return this.#undone.length === 0 ? happenings : this.#unlike(this.#unchanged(happenings));
  }

  undoAfter(tick: number): void {
    this.#undone = this.#undone.concat(this.#recent.filter((event) => event.tick > tick));
    this.#recent = this.#recent.filter((event) => event.tick <= tick);
  }

  /** Forgets what no rollback can bring back. */
  forget(sealedTick: number): void {
    this.#recent = this.#recent.filter(({ tick }) => tick > sealedTick);
    this.#undone = this.#undone.filter(({ tick }) => tick > sealedTick - PATIENCE);
  }

  /** Pairs those that came again exactly, and gives the rest. */
  #unchanged(happenings: readonly Happening[]): Happening[] {
    const undone = new Map<string, Happening[]>();
    for (const event of this.#undone) {
      const key = keyOf(event);
      if (!undone.get(key)?.push(event)) undone.set(key, [event]);
    }
    const rest = happenings.filter((happening) => !undone.get(keyOf(happening))?.pop());
    this.#undone = [...undone.values()].flat();
    return rest;
  }

  /** Pairs each undone event with the most alike of its type, and gives the rest. */
  #unlike(happenings: Happening[]): Happening[] {
    const pairs = this.#undone.flatMap((undone) =>
      happenings
        .filter((happening) => mayBeSame(undone, happening))
        .slice(0, MOST_CANDIDATES)
        .map((happening) => ({ undone, happening, gap: unlikeness(undone, happening) })),
    );
    const paired = new Set<Happening>();
    for (const { undone, happening } of pairs.sort((a, b) => a.gap - b.gap)) {
      if (!paired.has(undone) && !paired.has(happening)) paired.add(undone).add(happening);
    }
    this.#undone = this.#undone.filter((event) => !paired.has(event));
    return happenings.filter((happening) => !paired.has(happening));
  }
}
