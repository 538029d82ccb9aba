import { type Entity, type ReadonlyWorld, type Ref, WrapArea, Wraps } from '@playhead/core';
import type { Container } from 'pixi.js';
import { snapped } from '../camera/pixel-grid';
import type { Flash, LiveFlash } from '../flash/flash';
import { type Frame, layerOf, type Stage } from '../stage/stage';
import { SeamCopies } from './seam-copies';
import { matching, type Terms } from './terms';

/** How one kind of entity is shown. */
export interface ViewOptions<View extends Container, Layer extends string = string> {
  readonly layer: Layer | Container;
  /** Makes a view. Views are reused, so what differs between entities belongs in `attach`. */
  create(): View;
  /** Fits a view to an entity. It may be as its last entity left it. */
  attach?(view: View, entity: Entity, world: ReadonlyWorld): void;
  /** Runs each frame, after the view has been put in its place. */
  update?(view: View, entity: Entity, world: ReadonlyWorld, frame: Frame): void;
  /** Runs when the view goes back to the pool. The entity may be long dead: don't read it. */
  detach?(view: View, entity: Entity): void;
  /** How many views to make ahead of need. */
  readonly pool?: number;
  /** Whether the view takes the entity's position and rotation; true by default. */
  readonly follow?: boolean;
  /** From `createFlash`. It shows on all the sprites in a view. */
  readonly flash?: Flash;
}

/** The views of one kind of entity. */
export interface ViewBinding<View extends Container> {
  /** The entity's view, from the first frame that draws it to the first that doesn't. */
  viewOf(entity: Entity): View | undefined;
}

/** Gives each matching entity a pooled display object, for as long as it matches. */
export function bindView<View extends Container, Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  options: ViewOptions<View, NoInfer<Layer>>,
): ViewBinding<View> {
  const { follow = true, pool = 0 } = options;
  const layer = layerOf(stage, options.layer);
  const spare = Array.from({ length: pool }, () => options.create());
  const bound = new Map<Entity, { view: View; ref: Ref; edition: number; since: number }>();
  const copies = new SeamCopies(layer);
  const place = { x: 0, y: 0, angle: 0 };
  let entities: readonly Entity[] = [];
  let views: View[] = [];
  let edition = 0;

  function attach(entity: Entity, world: ReadonlyWorld): View {
    const view = spare.pop() ?? options.create();
    bound.set(entity, { view, ref: world.ref(entity), edition, since: world.tick });
    view.visible = true;
    layer.addChild(view);
    if (follow) moveTo(view, entity);
    options.attach?.(view, entity, world);
    return view;
  }

  function rebind(matches: readonly Entity[], world: ReadonlyWorld): void {
    edition++;
    for (const entity of matches) {
      const binding = bound.get(entity);
      if (binding?.ref === world.ref(entity)) binding.edition = edition;
    }
    for (const [entity, binding] of bound) {
      if (binding.edition === edition) continue;
      bound.delete(entity);
      options.detach?.(binding.view, entity);
      binding.view.removeFromParent();
      spare.push(binding.view);
    }
    views = matches.map((entity) => bound.get(entity)?.view ?? attach(entity, world));
    entities = matches;
  }

  function moveTo(view: View, entity: Entity): void {
    stage.placeOf(entity, place);
    view.position.set(snapped(stage, place.x), snapped(stage, place.y));
    view.rotation = place.angle;
  }

  stage.onFrame((frame) => {
    const { world } = stage;
    const matches = matching(world, terms);
    if (matches !== entities) rebind(matches, world);
    if (entities.length === 0) return copies.finish();
    const area = world.resource(WrapArea);
    const hasSeam = follow && area.width > 0;
    for (let i = 0; i < entities.length; i++) {
      if (follow) moveTo(views[i], entities[i]);
      options.update?.(views[i], entities[i], world, frame);
      if (hasSeam && world.has(entities[i], Wraps)) copies.add(views[i], area);
    }
    copies.finish();
  });
  stage.onReset((world) => rebind([], world));
  // What was born in those ticks may now be something else under the same id, such as another's shot.
  stage.onRollback((tick) => {
    const { world } = stage;
    const doubtful = [...bound].filter(([, { since }]) => since > tick);
    rebind(matching(world, terms), world);
    for (const [entity, binding] of doubtful) {
      if (bound.get(entity) !== binding) continue;
      options.detach?.(binding.view, entity);
      options.attach?.(binding.view, entity, world);
    }
  });
  stage.onDestroy(() => {
    rebind([], stage.world);
    for (const view of spare) view.destroy({ children: true });
  });

  function viewOf(entity: Entity): View | undefined {
    const binding = bound.get(entity);
    return binding?.ref === stage.world.ref(entity) ? binding.view : undefined;
  }

  (options.flash as LiveFlash | undefined)?.showOnViews(stage, viewOf);
  return { viewOf };
}
