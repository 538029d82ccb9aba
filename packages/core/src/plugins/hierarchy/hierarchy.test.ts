import { expect, test } from 'vitest';
import {
  attach,
  ChildOf,
  Collider,
  childrenOf,
  collision,
  countContacts,
  createWorld,
  hierarchy,
  movement,
  Position,
  Rotation,
  Spin,
  Teleported,
  teleport,
  Velocity,
} from '../..';

const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

/** A tank, whose turret has a muzzle. The muzzle has the lowest id, so order can't hide a lag. */
function tank(systems) {
  const world = createWorld({ plugins: [movement(), hierarchy(), collision()], systems });
  const [muzzle, turret] = [world.spawn(), world.spawn()];
  const hull = world.spawn(Velocity({ x: 600 }), Spin({ speed: 30 * Math.PI }));
  world.add(turret, ChildOf({ parent: world.ref(hull), x: 5, angle: Math.PI / 2 }));
  world.add(muzzle, ChildOf({ parent: world.ref(turret), x: 3 }));
  return { world, hull, turret, muzzle };
}

test('children follow place and rotation, in time for collision', () => {
  const { world, hull, turret, muzzle } = tank();
  const label = world.spawn(ChildOf({ parent: world.ref(hull), y: -9, turnsWithParent: false }));
  world.add(muzzle, Collider({ radius: 0.1 }));
  world.spawn(Position({ x: 7, y: 5 }), Collider({ radius: 0.1 }));
  world.step();
  const places = [turret, muzzle, label].map((entity) => world.get(entity, Position));
  expect(places).toEqual([near(10, 5), near(7, 5), near(10, -9)]);
  expect([muzzle, label].map((entity) => world.get(entity, Rotation).angle)).toEqual([
    expect.closeTo(Math.PI),
    0,
  ]);
  expect(countContacts(world)).toBe(1);
  expect(childrenOf(world, hull)).toEqual([turret, label]);
});

test('descendants die in the tick that their parent does, however late', () => {
  const { world } = tank({ settle: [(each) => each.despawn(3)] });
  world.step();
  expect(world.inspect.entities()).toEqual([]);
});

test("a child does not take a new entity in its dead parent's id for its parent", () => {
  const { world, hull, turret } = tank();
  world.despawn(hull);
  world.setAsleep(turret, true);
  world.step();
  expect(world.spawn(Position)).toBe(hull);
  world.setAsleep(turret, false);
  world.step();
  expect(world.inspect.entities()).toEqual([hull]);
});

test('when a parent jumps, the view is told once of each descendant', () => {
  const { world } = tank({ control: [(each) => teleport(each, 3, { x: 99, y: 0 })] });
  world.step();
  expect(world.events(Teleported).map(({ entity }) => entity)).toEqual([3, 2, 1]);
});

test('what is attached stays where it is, and outlives the parent once it is dropped', () => {
  const world = createWorld({ plugins: [hierarchy()] });
  const hand = world.spawn(Position({ x: 1, y: 2 }), Rotation({ angle: 0.7 }));
  const torch = world.spawn(Position({ x: 5, y: -3 }), Rotation({ angle: 2 }));
  attach(world, torch, hand);
  world.step();
  expect(world.get(torch, Position)).toEqual(near(5, -3));
  expect(world.get(torch, Rotation).angle).toBeCloseTo(2);
  world.remove(torch, ChildOf);
  world.despawn(hand);
  world.step();
  expect(world.isAlive(torch)).toBe(true);
});

test('a circle of parents is an error, not a hang', () => {
  const { world, hull, muzzle } = tank();
  attach(world, hull, muzzle);
  expect(() => world.step()).toThrow('is its own ancestor');
});
