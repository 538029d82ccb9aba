import { Group } from '../stage/group';
import type { Stage } from '../stage/stage';
import { Loan } from './holding';

/** The containers that keep a mode's place in the order of drawing, from one visit to the next. */
export interface Slots {
  readonly layers: Readonly<Record<string, Group>>;
  readonly backdrop: Group;
  readonly overlay: Group;
}

type Listener = (...values: unknown[]) => void;

export function addSlots({ layers, backdrop, overlay }: Slots): Slots {
  const entries = Object.entries(layers).map(([name, layer]) => [
    name,
    layer.addChild(new Group()),
  ]);
  return {
    layers: Object.fromEntries(entries),
    backdrop: backdrop.addChild(new Group()),
    overlay: overlay.addChild(new Group()),
  };
}

/**
 * Runs `setup` on a stage that stands for the real one, but notes all that is added to it. The
 * function that it returns takes all of that away again.
 */
export function visit(
  stage: Stage,
  slots: Slots,
  textures: unknown,
  setup: (stage: Stage) => void,
): () => void {
  const loan = new Loan(stage);
  const parts = addSlots(slots);
  const firstCalls = { onResize: [] as Listener[], onReset: [] as Listener[] };
  const own: Record<string, unknown> = { ...parts, textures };
  let isOver = false;

  for (const name of [
    'on',
    'onTick',
    'onFrame',
    'onLateFrame',
    'onResize',
    'onReset',
    'onRollback',
  ] as const) {
    const listen = stage[name].bind(stage) as (...values: unknown[]) => () => void;
    own[name] = (...values: unknown[]): (() => void) => {
      const listener = values.pop() as Listener;
      if (name === 'onResize' || name === 'onReset') firstCalls[name].push(listener);
      // The stage finishes a round of calls even to those that were removed during it.
      const remove = listen(...values, (...heard: unknown[]) => isOver || listener(...heard));
      loan.onDestroy(remove);
      return remove;
    };
  }
  own.bake = loan.bake;
  own.onDestroy = loan.onDestroy;

  setup(new Proxy(stage, { get: (_, key: string) => own[key] ?? Reflect.get(stage, key) }));
  for (const listener of firstCalls.onResize) listener(stage.size);
  for (const listener of firstCalls.onReset) listener(stage.world);

  return () => {
    isOver = true;
    loan.free(() => {
      for (const part of [...Object.values(parts.layers), parts.backdrop, parts.overlay]) {
        part.destroy({ children: true });
      }
    });
  };
}
