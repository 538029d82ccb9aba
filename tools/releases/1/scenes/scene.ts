import {
  axis,
  button,
  defineGame,
  defineResource,
  type Game,
  type Plugin,
  point,
  type System,
  type Vector,
  type World,
} from '@playhead/core';

/** Every scene has the same actions. The recordings keep `aim` within 0 to 400 across and 0 to 240 down. */
export const actions = {
  move: axis(),
  fire: button(),
  jump: button(),
  dash: button(),
  drop: button(),
  aim: point(),
};

const Notes = defineResource('Notes', { digest: 0 });

type Fact = number | boolean | string | undefined | Vector | readonly Fact[];

function textOf(fact: Fact): string {
  if (typeof fact !== 'object') return String(fact);
  return 'x' in fact ? `(${fact.x} ${fact.y})` : `[${fact.map(textOf)}]`;
}

/**
 * Folds the results of queries and events into the hashed state. They are named one by one, because
 * a later release may add members to a result.
 */
export function note(world: World, ...facts: Fact[]): void {
  const notes = world.resource(Notes);
  const text = textOf(facts);
  for (let i = 0; i < text.length; i++)
    notes.digest = (Math.imul(notes.digest, 31) + text.charCodeAt(i)) | 0;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

interface Scene {
  readonly plugins?: readonly Plugin[];
  readonly setup?: System;
  readonly control?: System;
  readonly react?: System;
}

export function scene(id: string, { plugins = [], setup, control, react }: Scene): Game {
  return defineGame({
    id,
    actions,
    capacity: 512,
    plugins,
    setup,
    systems: { control: control ? [control] : [], react: react ? [react] : [] },
  });
}
