import { type Entity, IDS, idOf, type Ref } from '../../kernel/entity/entity';
import type { Outline, Plugin } from '../../kernel/schedule/schedule';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { Position } from '../movement/movement';
import { Collider } from './collider';
import { ContactBegan, ContactEnded, Touching, type TouchingPairs } from './contacts';
import { Detector } from './detector';
import type { PairList } from './pair-list';

type EntityPair = { a: Entity; b: Entity };
type RefPair = { a: Ref; b: Ref };

/** The pairs of `these` that `those` lacks. Both are in ascending order, so one walk finds them. */
function missingFrom(those: TouchingPairs, these: TouchingPairs): RefPair[] {
  const orderOf = ({ refs }: TouchingPairs, pair: number): number =>
    idOf(refs[2 * pair] as Ref) * IDS + idOf(refs[2 * pair + 1] as Ref);
  const missing: RefPair[] = [];
  for (let pair = 0, other = 0; pair < these.count; pair++) {
    while (other < those.count && orderOf(those, other) < orderOf(these, pair)) other++;
    const a = these.refs[2 * pair] as Ref;
    const b = these.refs[2 * pair + 1] as Ref;
    const isKept =
      other < those.count && those.refs[2 * other] === a && those.refs[2 * other + 1] === b;
    if (!isKept) missing.push({ a, b });
  }
  return missing;
}

function writeRefs(world: World, { ids, count }: PairList, refs: Float64Array): void {
  for (let i = 0; i < 2 * count; i++) refs[i] = world.ref(ids[i] as Entity);
}

/** Keeps the last tick's pairs beside this one's, and makes events of the difference on demand. */
class ContactTracker {
  readonly #world: World;
  readonly #detector: Detector;
  readonly #before = Touching.create();

  constructor(world: World) {
    this.#world = world;
    this.#detector = new Detector(world);
  }

  update(): void {
    const world = this.#world;
    const before = this.#before;
    const { pairs } = this.#detector;
    this.#detector.detect();
    const now = world.resource(Touching);
    const spare = before.refs;
    before.refs = now.refs;
    before.count = now.count;
    now.refs = spare.length >= 2 * pairs.count ? spare : new Float64Array(4 * pairs.count);
    now.count = pairs.count;
    writeRefs(world, pairs, now.refs);
    if (now.count > 0) world.emitLazily(ContactBegan, this.#began);
    if (before.count > 0) world.emitLazily(ContactEnded, this.#ended);
  }

  readonly #began = (): EntityPair[] => {
    const { times } = this.#detector;
    const fresh = missingFrom(this.#before, this.#world.resource(Touching));
    const began = fresh.map(({ a, b }) => ({ a: idOf(a), b: idOf(b) }));
    if (times.size === 0) return began;
    const timeOf = ({ a, b }: EntityPair): number => times.get(a * IDS + b) ?? 1;
    return began.sort((one, other) => timeOf(one) - timeOf(other));
  };

  readonly #ended = (): RefPair[] => missingFrom(this.#world.resource(Touching), this.#before);
}

function createTracker(world: World): ContactTracker {
  return new ContactTracker(world);
}

function detectCollisions(world: World): void {
  world.scratch(createTracker).update();
}

function* outlineColliders(world: ReadonlyWorld): Generator<Outline> {
  for (const entity of world.query(Position, Collider)) {
    const { x, y } = world.get(entity, Position);
    const { radius, width, height } = world.get(entity, Collider);
    if (width === 0 && height === 0) {
      yield { entity, points: [{ x, y }], radius };
      continue;
    }
    const across = width / 2 + radius;
    const down = height / 2 + radius;
    const points = [
      { x: x - across, y: y - down },
      { x: x + across, y: y - down },
      { x: x + across, y: y + down },
      { x: x - across, y: y + down },
    ];
    yield { entity, points };
  }
}

/** Finds which `Collider`s touch, across the wrap seam too. It reports contacts and moves nothing. */
export function collision(): Plugin {
  return {
    name: 'collision',
    systems: { collide: [detectCollisions] },
    outlines: outlineColliders,
  };
}
