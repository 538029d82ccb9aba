import { dirname, join } from 'node:path';
import {
  choose,
  createSim,
  Damaged,
  Died,
  Health,
  loadSim,
  ModeChanged,
  Position,
  Rotation,
  Teleported,
  Wave,
} from 'playhead';
import { Jumped, PlatformerState } from 'playhead/physics';
import {
  collectEvents,
  createRandomBot,
  playScript,
  stepFor,
  stepUntil,
  tap,
} from 'playhead/testing';
import { expect, test, vi } from 'vitest';
import { extractExamples } from '../src/examples/extract';
import { linksIn } from '../src/pages/links';
import { readPages } from '../src/pages/page';

// Only the rules are played here. `servers/manual.test.ts` in tools/e2e draws each recipe.
vi.mock('playhead/shell', () => ({
  mount() {},
  cards() {},
  dialogue() {},
  saving() {},
  shop() {},
  english: {},
}));

const pages = readPages('docs').filter(({ name }) => name.startsWith('recipes'));
const recipes = extractExamples(pages, 'recipes').filter(
  ({ kind, page }) => kind === 'live' && page.name !== 'recipes-kit',
);

const [LEFT, RIGHT, UP, DOWN] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
].map(([x, y]) => ({ move: { x, y } }));
const clickAt = (x, y) => ({ aim: { x, y }, click: true });

/** A run of one recipe, with short ways to ask about the kit's things by name. */
async function start({ path }) {
  const { game } = await import(path);
  const kit = await import(join(dirname(path), 'kit.ts'));
  const sim = createSim(game, { seed: 1 });
  const all = (name) => sim.world.query(kit[name]);
  const at = (name) => sim.world.get(all(name)[0], Position);
  const get = (name, component) => sim.world.get(all(name)[0], component);
  return {
    sim,
    kit,
    all,
    at,
    get,
    play: (...script) => playScript(sim, script),
    until: (condition, player) => stepUntil(sim, condition, { player, within: 900 }),
    put: (name, place) => sim.world.add(all(name)[0], Position(place)),
    events: (type) => collectEvents(sim, type),
    score: () => sim.status().score,
    phase: () => sim.status().phase,
    state: (name) => sim.world.inspect.resources()[name],
    /** The place of the entity that has a component of the recipe's own. */
    own(name) {
      const { inspect } = sim.world;
      return inspect
        .entities()
        .map((entity) => inspect.entity(entity).components)
        .find((parts) => name in parts).Position;
    },
  };
}

/** What each recipe's page promises, by the name of its file. */
const PROMISES = {
  'eight-ways'({ play, at, score }) {
    play([120, RIGHT]);
    expect([at('Hero').x, score()]).toEqual([104, 1]);
  },
  walls({ play, at }) {
    play([60, RIGHT]);
    expect(at('Hero').x).toBeCloseTo(26);
  },
  'click-to-move'({ play, score }) {
    play([1, clickAt(-88, -88)], [180]);
    expect(score()).toBeGreaterThan(0);
  },
  'grid-steps'({ play, phase }) {
    for (const way of [RIGHT, RIGHT, RIGHT, UP, RIGHT, DOWN]) play([1, way], [12]);
    expect(phase()).toBe('won');
  },
  dash({ play, at }) {
    play([1, { ...RIGHT, use: true }], [12]);
    const { x } = at('Hero');
    play([1, { ...LEFT, use: true }], [12]);
    expect(x).toBeGreaterThan(35);
    expect(at('Hero').x).toBeCloseTo(x - 1);
  },
  spaceship({ play, at }) {
    play([45, { use: true }]);
    expect(at('Ship').x).toBeGreaterThan(40);
    play([45, { use: true }]);
    expect(at('Ship').x).toBeLessThan(0);
  },
  'click-a-sprite'({ play, at, score }) {
    play([40], [1, clickAt(500, 0)], [1]);
    expect(score()).toBe(0);
    play([1, { aim: at('Slime'), click: true }]);
    expect(score()).toBe(1);
  },
  'drag-and-drop'({ play, at }) {
    play([1, clickAt(-54, 10)], [1, clickAt(30, -50)], [1]);
    expect(at('Crate')).toEqual({ x: 24, y: -56 });
  },
  jump({ play, score }) {
    play([18, { run: 1 }], [30, { run: 1, jump: true }], [10, { run: 1 }]);
    expect(score()).toBe(1);
  },
  'double-jump'({ play, events }) {
    const jumps = events(Jumped);
    play([5], [20, { jump: true }], [1], [15, { jump: true }], [1], [5, { jump: true }]);
    expect(jumps.map(({ isAirJump }) => isAirJump)).toEqual([false, true]);
  },
  'wall-jump'({ play, until, get, at }) {
    play([90, { run: 1 }], [24, { run: 1, jump: true }]);
    until(() => get('Hero', PlatformerState).isWallSliding, { run: 1 });
    const isAtTop = () => at('Hero').y < -50;
    for (let run = -1, kicks = 0; kicks < 6 && !isAtTop(); run = -run, kicks++) {
      play([1, { run: -run }], [5, { run, jump: true }]);
      until(() => isAtTop() || get('Hero', PlatformerState).isWallSliding, { run, jump: true });
    }
    expect(isAtTop()).toBe(true);
  },
  'moving-platform'({ play, phase }) {
    play([170], [30, { run: 1, jump: true }], [30, { run: 1 }]);
    expect(phase()).toBe('won');
  },
  'ledges-and-ladders'({ play, at, until }) {
    play([5], [60, { jump: true }]);
    expect(at('Hero').y).toBeCloseTo(8, 0);
    play([10, { climb: 1 }], [40]);
    expect(at('Hero').y).toBeCloseTo(56, 0);
    until(() => at('Hero').x > 20, { run: 1 });
    play([120, { climb: -1 }]);
    expect(at('Hero').y).toBeCloseTo(-40, 0);
  },
  stomp({ play, put, at, until, score, phase }) {
    put('Hero', { x: at('Slime').x - 4, y: 30 });
    until(() => score() === 5);
    play([50]);
    until(() => phase() === 'lost', { run: 1 });
  },
  'bounce-pad'({ until, at, score }) {
    until(() => at('Hero').x > -46, { run: 1 });
    until(() => score() === 1);
  },
  checkpoint({ put, until, events, at }) {
    const falls = events(Teleported);
    put('Hero', { x: -20, y: 56 });
    until(() => falls.length > 0, { run: 1 });
    expect(at('Hero').x).toBe(at('Flag').x);
  },
  endless({ play, until, at, phase }) {
    play([15, { click: true }]);
    expect(at('Bat').y).toBeLessThan(-10);
    until(() => phase() === 'lost');
  },
  bouncing({ play, until, sim, all }) {
    play([1, clickAt(0, -90)]);
    const y = () => sim.world.get(all('Ball')[2], Position).y;
    until(() => y() > 50);
    until(() => y() < 0);
  },
  throw({ play, at, until, sim, all }) {
    play([1, clickAt(60, -20)], [1]);
    expect(at('Ball').x).toBeLessThan(-70);
    until(() => all('Crate').some((crate) => sim.world.get(crate, Position).x > 80));
  },
  chain({ play, at }) {
    play([40, { run: -1 }]);
    const { x, y } = at('Ball');
    expect(x).toBeLessThan(-30);
    expect(Math.hypot(x, y + 104)).toBeLessThan(127);
  },
  collisions({ play, score, all }) {
    play([20, RIGHT]);
    expect([score(), all('Coin').length]).toEqual([10, 11]);
  },
  shoot({ play, all, get }) {
    play([50, clickAt(0, 90)]);
    expect(get('Turret', Rotation).angle).toBeCloseTo(Math.PI / 2);
    expect(all('Rock')).toHaveLength(7);
  },
  health({ play, put, get }) {
    put('Hero', { x: 40, y: 0 });
    play([90]);
    expect(get('Hero', Health).current).toBe(3);
    put('Hero', { x: 0, y: -40 });
    play([1]);
    expect(get('Hero', Health).current).toBe(5);
  },
  melee({ play, at, get }) {
    play([60, { use: true }]);
    expect(get('Slime', Health).current).toBe(2);
    expect(at('Slime').x).toBeGreaterThan(45);
  },
  homing({ play, until, events }) {
    const hits = events(Died);
    play([30, UP]);
    until(() => hits.length > 0);
  },
  laser({ play, all, state }) {
    play([45, { aim: { x: 0, y: 50 } }]);
    expect(all('Slime')).toHaveLength(5);
    expect(state('Beam').y).toBeCloseTo(96);
  },
  spawner({ play, all, until, phase }) {
    play([95]);
    expect(all('Rock').length + all('Coin').length).toBe(3);
    until(
      () => phase() === 'lost',
      ({ tick }) => ({ run: tick % 240 < 120 ? 1 : -1 }),
    );
  },
  waves({ sim, until, all, at }) {
    const swat = ({ tick }) => (all('Bat').length ? { aim: at('Bat'), click: tick % 2 === 0 } : {});
    until(() => sim.world.resource(Wave).number === 2, swat);
    expect(all('Bat')).toHaveLength(6);
  },
  chase({ until, phase }) {
    until(() => phase() === 'lost');
  },
  patrol({ play, at }) {
    const places = Array.from({ length: 10 }, () => {
      play([36]);
      return at('Slime');
    });
    expect(Math.max(...places.map(({ y }) => y))).toBeLessThan(-16);
    expect(Math.max(...places.map(({ x }) => x))).toBeGreaterThan(75);
    expect(places[9].x).toBeLessThan(40);
  },
  guard({ play, at, put }) {
    const post = at('Slime');
    play([30]);
    expect(at('Slime')).toEqual(post);
    put('Hero', { x: 88, y: -10 });
    play([30]);
    expect(at('Slime').y).toBeGreaterThan(post.y + 15);
  },
  tower({ play, until, events, all }) {
    const deaths = events(Died);
    play([1, clickAt(-40, -30)]);
    until(() => deaths.length > 0);
    expect(all('Turret')).toHaveLength(2);
  },
  sprite({ play, own }) {
    play([1, { aim: { x: 20, y: 5 } }]);
    expect(own('Player')).toEqual({ x: 20, y: 5 });
  },
  animation({ play, own }) {
    play([30, { run: -1 }]);
    expect(own('Hopper').x).toBeCloseTo(-20);
  },
  follow({ until, at }) {
    until(
      () => at('Hero').x > 500,
      ({ tick }) => ({ run: 1, jump: tick % 40 < 30 }),
    );
  },
  parallax({ play, at }) {
    play([60, LEFT]);
    expect(at('Ship').x).toBeCloseTo(-60);
  },
  explosion({ play, at }) {
    play([15, clickAt(-8, 60)]);
    expect(at('Crate').y).toBeLessThan(10);
  },
  'damage-numbers'({ sim, events }) {
    const hits = events(Damaged);
    for (let i = 0; i < 30; i++) tap(sim, { click: true });
    expect(hits).toHaveLength(30);
    expect(hits.map(({ amount }) => amount)).toContain(25);
  },
  tween({ play, own }) {
    play([40], [25, clickAt(50, 0)]);
    expect(own('Glide').x).toBeGreaterThan(50);
    play([20]);
    expect(own('Glide').x).toBeCloseTo(50);
  },
  depth({ play, at }) {
    play([60, RIGHT]);
    expect(at('Hero').x).toBeCloseTo(21);
  },
  torch: takesACoin,
  minimap: takesACoin,
  sound({ play, score, events }) {
    const jumps = events(Jumped);
    play([40, { run: 1 }], [30, { run: 1, jump: true }]);
    expect(jumps).toHaveLength(1);
    expect(score()).toBeGreaterThan(1);
  },
  countdown({ play, phase }) {
    play([890]);
    expect(phase()).toBe('playing');
    play([11]);
    expect(phase()).toBe('lost');
  },
  scenes({ until, events, all }) {
    const changes = events(ModeChanged);
    expect(all('Tree')).toHaveLength(10);
    until(() => all('Coin').length > 0, UP);
    expect([changes.at(-1).to, all('Tree').length, all('Hero').length]).toEqual(['glade', 0, 1]);
  },
  levels({ sim, kit, until, phase }) {
    expect(createSim(sim.game, { options: { level: 3 } }).world.query(kit.Coin)).toHaveLength(6);
    until(() => phase() === 'lost', RIGHT);
  },
  'key-and-door'({ play, put, at, all }) {
    play([60, RIGHT]);
    expect(all('Door')).toHaveLength(1);
    const door = at('Hero');
    put('Hero', at('Key'));
    play([1]);
    put('Hero', door);
    play([30, RIGHT]);
    expect(at('Hero').x).toBeGreaterThan(40);
  },
  dialogue({ play, until, all, state }) {
    until(() => state('Talk')?.line === 0, UP);
    play([1, { pick: choose(0) }], [1, { pick: choose(0) }]);
    expect([state('Talk').line, all('Coin').length]).toEqual([-1, 1]);
  },
  upgrades(run) {
    takesACoin(run);
    run.play([1]);
    expect(run.sim.world.isTimeStopped).toBe(true);
    run.play([1, { pick: choose(0) }], [1]);
    expect([run.sim.world.isTimeStopped, run.state('Stats').speed]).toEqual([false, 80]);
  },
  save({ sim, play, kit }) {
    play([1, { use: true }], [20, RIGHT], [1, { use: true }]);
    expect(loadSim(sim.game, sim.save()).world.query(kit.Tree)).toHaveLength(2);
  },
  'random-cave'({ sim, all, kit, at }) {
    expect(all('Coin')).toHaveLength(6);
    const { world } = createSim(sim.game, { seed: 2 });
    expect(world.get(world.first(kit.Coin), Position)).not.toEqual(at('Coin'));
  },
  delay({ play, all }) {
    play([115, { use: true }]);
    expect([all('Ball').length, all('Crate').length]).toEqual([1, 12]);
    play([10]);
    expect(all('Ball')).toHaveLength(0);
    expect(all('Crate').length).toBeLessThan(12);
  },
  text({ play, at }) {
    play([60, RIGHT]);
    expect(at('Sage').x - at('Hero').x).toBeCloseTo(20);
  },
  'touch-controls'({ play, at }) {
    play([30, { fly: { x: 0, y: -1 } }], [5, { fire: true }]);
    expect(at('Ship').y).toBeCloseTo(-55);
    expect(at('Shot').y).toBeCloseTo(-75);
  },
  dig({ play, at }) {
    const { x, y } = at('Hero');
    play([10], [1, clickAt(x, y + 16)], [40]);
    expect(at('Hero').y).toBeCloseTo(y + 16, 0);
  },
  carry({ play, all, sim }) {
    const crate = all('Crate').at(-1);
    const height = () => sim.world.get(crate, Position).y;
    play([1, { use: true }], [15, DOWN]);
    expect(height()).toBeCloseTo(12);
    play([1, { use: true }], [15, UP]);
    expect(height()).toBeCloseTo(12);
  },
  tail({ play, all, at, sim }) {
    play([45, RIGHT]);
    const gaps = all('Ball').map((ball) => at('Hero').x - sim.world.get(ball, Position).x);
    expect(gaps.map(Math.round)).toEqual([11, 21, 32]);
  },
  piston({ play, score, at }) {
    play([60]);
    expect(score()).toBe(0);
    play([240, { run: 1 }]);
    expect([score(), Math.round(at('Plank').x)]).toEqual([3, 46]);
  },
  scanner({ play, state }) {
    play([1, { aim: { x: 0, y: 0 } }]);
    const lengths = state('Scan').ends.map(({ x, y }) => Math.round(Math.hypot(x, y)));
    expect([lengths[0], Math.max(...lengths)]).toEqual([28, 100]);
  },
  'slow-search'({ play, until, at }) {
    const from = at('Bat');
    play([8]);
    expect(at('Bat')).toEqual(from);
    until(() => Math.hypot(at('Bat').x - at('Hero').x, at('Bat').y - at('Hero').y) < 2);
  },
  'close-up': takesACoin,
  car({ play, at }) {
    play([60], [360, { run: 1 }]);
    expect(at('Plank').x).toBeGreaterThan(400);
    expect(at('Plank').y).toBeLessThan(at('Ball').y);
  },
  trapdoor({ play, get }) {
    const drop = () => play([1, { click: true }], [90]);
    drop();
    drop();
    expect(get('Plank', Rotation).angle).toBeCloseTo(0, 1);
    drop();
    expect(get('Plank', Rotation).angle).toBeGreaterThan(1);
  },
  press({ play, until, put, phase, at }) {
    play([125], [40, { run: 1 }]);
    expect([phase(), at('Hero').x > -40]).toEqual(['playing', true]);
    put('Hero', { x: -32, y: 56 });
    until(() => phase() === 'lost');
  },
  'tiled-shapes'({ play, at }) {
    play([12, { click: true }], [90]);
    expect(Math.abs(at('Ball').x - 112)).toBeGreaterThan(20);
  },
  crowd({ play, all, sim }) {
    play([1, clickAt(88, -88)], [420]);
    const places = all('Slime').map((slime) => sim.world.get(slime, Position));
    expect(Math.max(...places.map(({ x, y }) => Math.hypot(x - 88, y + 88)))).toBeLessThan(64);
  },
  fog({ play, state }) {
    const seen = () => state('Fog').isSeen.filter(Boolean).length;
    play([1]);
    const first = seen();
    play([60, UP]);
    expect(first).toBeLessThan(70);
    expect(seen()).toBeGreaterThan(first + 10);
  },
  'two-in-view'({ play, all, sim }) {
    play([60, RIGHT]);
    const places = all('Hero').map((hero) => Math.round(sim.world.get(hero, Position).x));
    expect(places.sort((a, b) => a - b)).toEqual([-12, 90]);
  },
  shader: takesACoin,
  'sound-at'({ play, at }) {
    play([188]);
    expect(at('Bat').x).toBeCloseTo(-80, 0);
  },
  shop({ play, until, state, all }) {
    until(() => state('Stall')?.isOpen, UP);
    play([1, { pick: choose(1) }], [1], [1, { pick: choose(0) }], [1]);
    expect([all('Sword').length, all('Heart').length, state('Score').points]).toEqual([0, 1, 1]);
  },
  wording: takesACoin,
};

function takesACoin({ until, at, score }) {
  until(() => at('Hero').y < -86, UP);
  until(() => score() === 1, LEFT);
}

const nameOf = ({ file }) => file.slice('src/'.length, -'.ts'.length);

test('every recipe is listed, and has a promise here', () => {
  const listed = linksIn(pages.find(({ name }) => name === 'recipes').tokens);
  const questions = pages.flatMap(({ name, headings }) =>
    headings.filter(({ text }) => text.startsWith('How do I ')).map(({ id }) => `${name}.md#${id}`),
  );
  expect(listed).toEqual(expect.arrayContaining(questions));
  expect(recipes).toHaveLength(questions.length);
  expect(recipes.map(nameOf).sort()).toEqual(Object.keys(PROMISES).sort());
});

for (const recipe of recipes) {
  test(`the recipe ${nameOf(recipe)} does what its page says`, async () => {
    const run = await start(recipe);
    PROMISES[nameOf(recipe)](run);
    // Careless play breaks nothing, and no state is kept outside the world.
    const hashes = [1, 2].map(() => {
      const sim = createSim(run.sim.game, { seed: 3 });
      stepFor(sim, 90, createRandomBot(sim.game, 3));
      return sim.hash();
    });
    expect(hashes[0]).toBe(hashes[1]);
  });
}
