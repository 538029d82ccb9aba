// All that physics carries from one tick to the next, as lists of numbers. A step never changes a
// block but makes a new one, so a snapshot copies nothing. Saves hold these very lists: a change to a
// record needs a new FORMAT, and a way to read the old one.

import type { Hasher, ReadonlyWorld, Ref, Resource } from '@playhead/core';

const FORMAT = 1;

/** How many numbers of a body's components, and of a joint's, are compared for changes. */
export const BODY_VALUES = 20;
export const JOINT_VALUES = 16;
/** A contact has two points, each with a push and a grip. A joint has a force for each of its rows. */
const CONTACT_FORCES = 4;
export const JOINT_FORCES = 5;

/** How many numbers each kind of record has. */
export const RECORD = {
  /** Entity, reference, resting group; x, y, angle and ticks of its rest; its components' values. */
  bodies: 7 + BODY_VALUES,
  /** Both entities, the number of the piece of each, and the forces. */
  contacts: 4 + CONTACT_FORCES,
  /** Both entities, a point, and the normal from the first to the second. */
  touches: 6,
  /** Entity, reference, both bodies' entities, force and torque; its components' values; forces. */
  joints: 6 + JOINT_VALUES + JOINT_FORCES,
} as const;

export type RecordKind = keyof typeof RECORD;
const KINDS: readonly RecordKind[] = ['bodies', 'contacts', 'touches', 'joints'];

/** Records, each kind in ascending order of entity. */
export interface Block extends Readonly<Record<RecordKind, Float64Array>> {
  /** For each body, its polygon's or chain's text. */
  readonly shapes: readonly string[];
}

export interface PhysicsState {
  awake: Block;
  /** What is static or at rest. It stays the same block until some of that changes. */
  resting: Block;
  /** Forces that wait for the next step: a reference, x, y and a torque for each. */
  pushes: number[];
  gravityX: number;
  gravityY: number;
  /** How finely the last tick ended up divided. */
  substeps: number;
}

export const NO_RECORDS = new Float64Array(0);

const EMPTY: Block = {
  bodies: NO_RECORDS,
  contacts: NO_RECORDS,
  touches: NO_RECORDS,
  joints: NO_RECORDS,
  shapes: [],
};

function hashBlock(block: Block, hasher: Hasher): void {
  for (const kind of KINDS) {
    const numbers = block[kind];
    hasher.word(numbers.length);
    for (let i = 0; i < numbers.length; i++) hasher.number(numbers[i]);
  }
  for (const shape of block.shapes) hasher.text(shape);
}

function isBlock(block: Block | undefined): boolean {
  return (
    block !== undefined &&
    KINDS.every(
      (kind) => block[kind] instanceof Float64Array && block[kind].length % RECORD[kind] === 0,
    ) &&
    block.shapes?.length === block.bodies.length / RECORD.bodies
  );
}

export function damaged(): never {
  throw new Error('The saved physics is damaged, or comes from a later version of Playhead');
}

const RigidBodies: Resource<PhysicsState> = {
  name: 'RigidBodies',
  create: () => ({
    awake: EMPTY,
    resting: EMPTY,
    pushes: [],
    gravityX: 0,
    gravityY: 0,
    substeps: 0,
  }),
  copy: (state) => ({ ...state, pushes: [...state.pushes] }),
  hash({ awake, resting, pushes, gravityX, gravityY, substeps }, hasher): void {
    hashBlock(awake, hasher);
    hashBlock(resting, hasher);
    for (const value of [gravityX, gravityY, substeps, ...pushes]) hasher.number(value);
  },
  save: (state) => ({ format: FORMAT, ...state }),
  load(saved): PhysicsState {
    const { format, ...state } = saved as PhysicsState & { format: number };
    const isSound = isBlock(state.awake) && isBlock(state.resting) && Array.isArray(state.pushes);
    return format === FORMAT && isSound ? state : damaged();
  },
};

export function stateOf(world: ReadonlyWorld): PhysicsState {
  return world.resource(RigidBodies) as PhysicsState;
}

/** The record that has an entity's id in a block. It may be that of an earlier entity. */
export function recordOf(
  block: Block,
  kind: 'bodies' | 'joints',
  entity: number,
): Float64Array | undefined {
  const numbers = block[kind];
  const size = RECORD[kind];
  let low = 0;
  let high = numbers.length / size;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle * size] < entity) low = middle + 1;
    else high = middle;
  }
  return numbers[low * size] === entity
    ? numbers.subarray(low * size, (low + 1) * size)
    : undefined;
}

/** The record of a living entity's body or joint in a block, if it has one there. */
export function findRecord(
  world: ReadonlyWorld,
  block: Block,
  kind: 'bodies' | 'joints',
  entity: number,
): Float64Array | undefined {
  const record = recordOf(block, kind, entity);
  return record && world.deref(record[1] as Ref) === entity ? record : undefined;
}
