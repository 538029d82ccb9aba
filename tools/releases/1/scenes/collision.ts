import {
  Collider,
  ContactBegan,
  ContactEnded,
  castRay,
  collision,
  contacts,
  countContacts,
  defineComponent,
  defineLayers,
  entitiesAt,
  entitiesWithin,
  Lifetime,
  lifetime,
  movement,
  newContacts,
  Position,
  polar,
  Swept,
  Velocity,
  type World,
  Wraps,
  wrapAround,
} from '@playhead/core';
import { actions, note, scene, times } from './scene';

const { move, fire, aim } = actions;
const Red = defineComponent('Red');
const layers = defineLayers('red', 'blue', 'ghost');
const SHAPES = [{ radius: 14 }, { width: 40, height: 12 }, { radius: 5, width: 9, height: 30 }, {}];
const arena = wrapAround({ x: 0, y: 0, width: 400, height: 240 });

function scatter(
  world: World,
  count: number,
  collider: (index: number) => Parameters<typeof Collider>[0],
): void {
  const random = world.random();
  times(count, (i) => {
    const place = Position({ x: random.range(0, 400), y: random.range(0, 240) });
    const entity = world.spawn(
      Wraps,
      place,
      Velocity(polar(random.angle(), 40)),
      Collider(collider(i)),
    );
    if (i % 3 === 0) world.add(entity, Red);
  });
}

function mixture(world: World): void {
  scatter(world, 40, (i) => SHAPES[i % 4]);
}

function steerReds(world: World): void {
  for (const red of world.query(Red)) world.store(Velocity).x[red] = 120 * world.input.axis(move);
}

function noteContacts(world: World): void {
  note(
    world,
    countContacts(world),
    [...contacts(world, Red, Collider)],
    [...newContacts(world, Red, Red)],
  );
  note(
    world,
    world.events(ContactBegan).map(({ a, b }) => [a, b]),
  );
  note(
    world,
    world.events(ContactEnded).map(({ a, b }) => [a, b]),
  );
}

function shoot(world: World): void {
  if (!world.input.held(fire)) return;
  const velocity = Velocity(polar(world.tick, 5000));
  const shape = Collider(SHAPES[world.tick % 4]);
  world.spawn(
    Red,
    Swept,
    Wraps,
    shape,
    velocity,
    Position(world.input.point(aim)),
    Lifetime({ seconds: 0.1 }),
  );
}

function ask(world: World): void {
  const at = world.input.point(aim);
  for (const filter of [undefined, { mask: layers.blue }]) {
    const hit = castRay(world, at, polar(world.time, 450), filter);
    note(world, hit?.entity, hit?.point, hit?.distance);
    note(world, entitiesAt(world, at, filter), entitiesWithin(world, at, 60, filter));
  }
}

function layered(world: World): void {
  const { red, blue, ghost } = layers;
  const kinds = [{ layer: red, mask: blue }, { layer: blue, mask: red | blue }, { layer: ghost }];
  scatter(world, 40, (i) => ({ ...SHAPES[i % 4], ...kinds[i % 3] }));
}

const open = {
  plugins: [lifetime(), movement(), collision()],
  control: steerReds,
  react: noteContacts,
};
const wrapped = { ...open, plugins: [lifetime(), movement(), arena, collision()] };

export const collisionScenes = [
  scene('collision', { ...open, setup: mixture }),
  scene('collision-wrapped', { ...wrapped, setup: mixture }),
  scene('collision-layers', { ...wrapped, setup: layered }),
  scene('collision-swept', { ...open, setup: mixture, control: shoot }),
  scene('collision-swept-wrapped', { ...wrapped, setup: layered, control: shoot }),
  scene('collision-queries', { ...open, setup: layered, react: ask }),
  scene('collision-queries-wrapped', { ...wrapped, setup: layered, react: ask }),
  scene('collision-wide-wrap', {
    ...open,
    plugins: [movement(), wrapAround({ x: 0, y: 0, width: 1e6, height: 1e6 }), collision()],
    setup: mixture,
  }),
  scene('collision-long-bars', {
    ...open,
    setup: (world) =>
      scatter(world, 40, (i) => (i % 8 ? { width: 3000, height: 1 } : { width: 1, height: 300 })),
  }),
  scene('collision-one-spot', {
    ...open,
    setup(world) {
      times(60, () => world.spawn(Collider({ radius: 5, layer: layers.blue, mask: layers.red })));
      world.spawn(Red, Velocity, Collider({ radius: 20, layer: layers.red }));
    },
  }),
];
