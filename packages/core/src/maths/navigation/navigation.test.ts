import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cellAt,
  cellCentre,
  continuePathSearch,
  createFlowField,
  createRandom,
  createSim,
  createTileGrid,
  defineGame,
  defineResource,
  fieldOfView,
  findPath,
  flowDirection,
  loadSim,
  parseTileGrid,
  setTile,
  startPathSearch,
  tileAt,
  updateFlowField,
} from '../..';

const [WALL, MUD] = [1, 5];
const at = (column, row) => ({ column, row });
const drawn = (...lines) => parseTileGrid(lines, { '#': WALL, '~': MUD }, { tileWidth: 10 });
const terrain = { isOpen: (tile) => tile !== WALL, cost: (tile) => tile || 1 };

function randomScene(seed) {
  const random = createRandom(seed);
  const [columns, rows] = [random.integer(1, 12), random.integer(1, 12)];
  const grid = createTileGrid({ columns, rows, tileWidth: 10, tileHeight: 6, x: -35, y: 8 });
  const odds = [
    [0, 8],
    [WALL, random.range(0, 4)],
    [MUD, random.range(0, 3)],
  ];
  for (let i = 0; i < columns * rows; i++) grid.tiles[i] = random.weighted(odds);
  const anyCell = () => at(random.integer(0, columns - 1), random.integer(0, rows - 1));
  const options = { ...terrain, diagonal: random.chance(0.5), size: random.pick([1, 1, 1, 2]) };
  return { grid, from: anyCell(), to: anyCell(), options };
}

const always = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(randomScene(seed))),
    { seed: 1, numRuns: 200 },
  );

function costAt({ grid, options: { size } }, column, row) {
  if (column < 0 || row < 0 || column + size > grid.columns || row + size > grid.rows)
    return Infinity;
  const under = Array.from({ length: size * size }, (_, i) =>
    tileAt(grid, column + (i % size), row + Math.floor(i / size)),
  );
  return under.includes(WALL) ? Infinity : Math.max(1, ...under);
}

function stepCost(scene, a, b) {
  const length = Math.hypot(a.column - b.column, a.row - b.row);
  const isCut = costAt(scene, a.column, b.row) + costAt(scene, b.column, a.row) === Infinity;
  if (isCut || length > (scene.options.diagonal ? 1.5 : 1)) return Infinity;
  return (length * (costAt(scene, a.column, a.row) + costAt(scene, b.column, b.row))) / 2;
}

/** Bellman and Ford's method, which shares nothing with A*. */
function leastCost(scene) {
  const key = ({ column, row }) => `${column} ${row}`;
  if (costAt(scene, scene.from.column, scene.from.row) === Infinity) return undefined;
  const best = new Map([[key(scene.from), 0]]);
  for (const queue = [scene.from]; queue.length > 0; ) {
    const cell = queue.shift();
    for (let i = 0; i < 9; i++) {
      const next = at(cell.column + (i % 3) - 1, cell.row + Math.floor(i / 3) - 1);
      const cost = best.get(key(cell)) + stepCost(scene, cell, next);
      if (cost >= (best.get(key(next)) ?? Infinity) - 1e-9) continue;
      best.set(key(next), cost);
      queue.push(next);
    }
  }
  return best.get(key(scene.to));
}

test('a path is as cheap as any, by legal steps, for any costs and size', () => {
  always((scene) => {
    const { grid, from, to, options } = scene;
    const path = findPath(grid, from, to, options);
    const least = leastCost(scene);
    expect(path === undefined).toBe(least === undefined);
    if (!path) return;
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    const cost = path.slice(1).reduce((sum, cell, i) => sum + stepCost(scene, path[i], cell), 0);
    expect(cost).toBeCloseTo(least, 6);
  });
});

test('a path never cuts a corner, leaves the grid or starts in a wall', () => {
  const options = { diagonal: true };
  expect(findPath(drawn('.#', '#.'), at(0, 0), at(1, 1), options)).toBeUndefined();
  expect(findPath(drawn('.#', '..'), at(0, 0), at(1, 1), options)).toHaveLength(3);
  expect(findPath(drawn('.#.'), at(0, 0), at(2, 0), options)).toBeUndefined();
  expect(findPath(drawn('.#'), at(1, 0), at(0, 0))).toBeUndefined();
  expect(findPath(drawn('..'), at(0, 0), at(2, 0))).toBeUndefined();
  expect(findPath(drawn('..'), at(1, 0), at(1, 0))).toEqual([at(1, 0)]);
});

test('a smoothed path has only its turns, and the whole agent clears every wall', () => {
  expect(findPath(drawn('.....', '.....'), at(0, 0), at(4, 1), { smooth: true })).toHaveLength(2);
  const muddy = drawn('.~~~.', '.....');
  expect(findPath(muddy, at(0, 0), at(4, 0), { ...terrain, smooth: true })).toHaveLength(4);
  always((scene) => {
    const path =
      findPath(scene.grid, scene.from, scene.to, { ...scene.options, smooth: true }) ?? [];
    for (const [i, to] of path.slice(1).entries()) {
      for (let part = 1; part < 20; part++) {
        const column = path[i].column + ((to.column - path[i].column) * part) / 20;
        const row = path[i].row + ((to.row - path[i].row) * part) / 20;
        const costs = [Math.floor, Math.ceil].flatMap((a) =>
          [Math.floor, Math.ceil].map((b) => costAt(scene, a(column), b(row))),
        );
        expect(costs).not.toContain(Infinity);
      }
    }
  });
});

test('open ground is crossed without being flooded', () => {
  let looks = 0;
  const isOpen = () => ++looks > 0;
  findPath(createTileGrid({ columns: 500, rows: 500 }), at(0, 0), at(499, 300), {
    isOpen,
    diagonal: true,
  });
  expect(looks).toBeLessThan(10_000);
});

test('a search that is spread over calls finds the same path', () => {
  always(({ grid, from, to, options }) => {
    const search = startPathSearch(from, to);
    while (!continuePathSearch(search, grid, { ...options, budget: 3 }))
      expect(search.path).toBeUndefined();
    expect(search.path).toEqual(findPath(grid, from, to, options));
  });
});

test('a search goes round a wall that is built behind it', () => {
  const grid = drawn('......', '......');
  const search = startPathSearch(at(0, 0), at(5, 0));
  continuePathSearch(search, grid, { budget: 4 });
  setTile(grid, 2, 0, WALL);
  while (!continuePathSearch(search, grid, { budget: 4 }));
  expect(search.path).toEqual(findPath(grid, at(0, 0), at(5, 0)));
});

test.each([
  [() => findPath(drawn('..'), { x: 0, y: 0 }, at(1, 0)), '"from" needs a whole column and row'],
  [() => findPath(drawn('..'), at(0, 0), at(1, 0), { size: 0.5 }), '"size" must be'],
  [() => findPath(drawn('..'), at(0, 0), at(1, 0), { cost: () => 0.5 }), 'Tile 0 costs 0.5'],
  [() => updateFlowField(createFlowField(), drawn('.'), [], { budget: 0 }), '"budget" must be'],
  [() => fieldOfView(drawn('.'), at(0, 0), { radius: -1 }), '"radius" must be'],
])('a mistake is named, case %#', (call, message) => {
  expect(call).toThrow(message);
});

function follow(field, start, visit = () => {}) {
  const place = { ...start };
  for (let i = 0; i < 1500; i++) {
    const { x, y } = flowDirection(field, place.x, place.y);
    place.x += x;
    place.y += y;
    visit(place);
  }
  return place;
}

test('a chaser that follows a flow field reaches the goal wherever there is a path', () => {
  always(({ grid, from, to, options }) => {
    if (!findPath(grid, from, to, options)) return;
    const shift = (options.size - 1) / 2;
    const middleOf = ({ column, row }) => cellCentre(grid, at(column + shift, row + shift));
    const field = createFlowField();
    while (!updateFlowField(field, grid, middleOf(to), { ...options, budget: 20 }));
    const crossed = new Set();
    const end = follow(field, middleOf(from), (place) => {
      const { column, row } = cellAt(grid, place);
      crossed.add(tileAt(grid, column, row));
    });
    expect(crossed).not.toContain(WALL);
    expect(Math.hypot(end.x - middleOf(to).x, end.y - middleOf(to).y)).toBeLessThanOrEqual(1.001);
  });
});

test('a flow field leads to the nearest goal, and follows changes once it has covered the grid', () => {
  const grid = drawn('.........');
  const field = createFlowField();
  const goals = [
    { x: 5, y: 5 },
    { x: 85, y: 5 },
  ];
  const way = (x, y = 5) => flowDirection(field, x, y).x;
  expect(way(35)).toBe(0);
  updateFlowField(field, grid, goals);
  expect([way(35), way(55), way(-5), way(105), way(32, 25), way(32, -15)]).toEqual([
    -1, 1, 1, 0, 0, 0,
  ]);
  setTile(grid, 1, 0, WALL);
  expect([updateFlowField(field, grid, goals, { budget: 4 }), way(35)]).toEqual([false, -1]);
  expect([updateFlowField(field, grid, goals, { budget: 9 }), way(35)]).toEqual([true, 1]);
  updateFlowField(field, drawn('..', '..'), { x: 5, y: 5 });
  expect([way(15), way(35)]).toEqual([-1, 0]);
});

test('half-done searches and fields are saved with the world', () => {
  const grid = drawn('........', '.######.', '........');
  const Plans = defineResource('Plans', {
    field: createFlowField(),
    search: startPathSearch(at(3, 0), at(3, 2)),
  });
  function plan(world) {
    const { field, search } = world.resource(Plans);
    updateFlowField(field, grid, { x: world.tick, y: 5 }, { budget: 2 });
    continuePathSearch(search, grid, { budget: 1 });
  }
  const game = defineGame({ id: 'plans', systems: { control: [plan] } });
  const sim = createSim(game);
  let loaded = createSim(game);
  while (sim.tick < 25) {
    for (const each of [sim, loaded]) each.step();
    loaded = loadSim(game, loaded.save());
    expect(loaded.hash()).toBe(sim.hash());
  }
  expect(loaded.world.resource(Plans).search.path).toHaveLength(9);
});

function picture(grid, cells) {
  const rows = Array.from({ length: grid.rows }, () => Array(grid.columns).fill('?'));
  for (const { column, row } of cells) rows[row][column] = tileAt(grid, column, row) ? '#' : '.';
  return rows.map((row) => row.join(''));
}

test('a viewer sees a whole room with its walls, and not behind a pillar or past its radius', () => {
  const room = ['#######', '#.....#', '#.....#', '#######'];
  expect(picture(drawn(...room), fieldOfView(drawn(...room), at(1, 1)))).toEqual(room);
  const yard = drawn('......', '..#...', '......');
  expect(picture(yard, fieldOfView(yard, at(0, 1)))).toEqual(['.....?', '..#???', '.....?']);
  expect(picture(yard, fieldOfView(yard, at(0, 1), { radius: 1.5 }))).toEqual(
    Array(3).fill('..????'),
  );
  expect(picture(yard, fieldOfView(yard, at(4, 1), { towards: 'up' }))).toEqual([
    '???...',
    '????.?',
    '??????',
  ]);
});

test('sight is mutual, and four quarters make the whole', () => {
  always(({ grid, from, to }) => {
    if (tileAt(grid, from.column, from.row) || tileAt(grid, to.column, to.row)) return;
    const sees = (a, b) =>
      fieldOfView(grid, a).some((cell) => cell.column === b.column && cell.row === b.row);
    expect(sees(from, to)).toBe(sees(to, from));
    const quarters = ['up', 'right', 'down', 'left'].flatMap((towards) =>
      fieldOfView(grid, from, { towards }),
    );
    expect(picture(grid, quarters)).toEqual(picture(grid, fieldOfView(grid, from)));
  });
});
