import {
  addScore,
  approach,
  atan2,
  Climb,
  Collider,
  CostsLife,
  choice,
  clamp,
  collision,
  cos,
  createRandom,
  Damaged,
  Died,
  Driven,
  damage,
  defineComponent,
  definePrefab,
  defineTimer,
  Elevation,
  Expired,
  easeIn,
  easeInOut,
  easeOut,
  easeOutBack,
  easeOutElastic,
  exp,
  f64,
  farSleepers,
  flag,
  Healed,
  Health,
  heal,
  health,
  hypot,
  i32,
  isAirborne,
  KeepsAwake,
  Landed,
  LifeLost,
  Lifetime,
  Lives,
  lerp,
  lifetime,
  log,
  loseLife,
  modulo,
  movement,
  newContacts,
  offsetBetween,
  Position,
  polar,
  pooling,
  pow,
  Rotation,
  ref,
  Safe,
  Scored,
  SleepsWhenFar,
  SpeedControl,
  Spin,
  Swept,
  score,
  shortestWay,
  sin,
  sleepWhenFar,
  speedControl,
  Teleported,
  teleport,
  timedSpawning,
  tween,
  tweenPath,
  Velocity,
  WaveBegan,
  WaveCleared,
  type World,
  Worth,
  Wraps,
  waveSpawning,
  without,
  wrapAround,
} from '@playhead/core';
import { actions, note, scene, times } from './scene';

const { move, fire, jump, dash, aim } = actions;
const Hero = defineComponent('Hero');
const Foe = defineComponent('Foe');
const Shot = definePrefab('Shot', [Velocity({ x: 90 }), Lifetime({ seconds: 0.4 })]);
const Mixed = defineComponent('Mixed', {
  real: f64(0.5),
  whole: i32(3),
  isOn: flag(),
  colour: choice('red', 'green', 'blue'),
  friend: ref(),
});
const Fuse = defineTimer('Fuse');
const Beat = defineTimer('Beat');

function steerHeroes(world: World, speed: number): void {
  for (const hero of world.query(Hero)) {
    world.store(Velocity).x[hero] = speed * world.input.axis(move);
  }
}

function spawner(name: string, every: number | ((world: World) => number)) {
  return timedSpawning({ name, every, spawn: (world) => note(world, name, world.tick) });
}

export const pluginScenes = [
  scene('entities', {
    control(world) {
      const random = world.random();
      const all = world.query(Mixed);
      if (world.input.held(fire) || all.length === 0) {
        const colour = random.pick(['red', 'green', 'blue'] as const);
        const entity = world.spawn(Mixed({ colour, real: world.time, whole: -world.tick }));
        if (all.length > 0) world.add(entity, Mixed({ friend: world.ref(all[0]), isOn: true }));
      } else if (world.input.held(jump)) world.despawn(random.pick(all));
      else if (world.input.pressed(dash)) world.add(random.pick(all), Foe);
      else if (world.input.released(dash)) world.remove(random.pick(all), Foe);
    },
    react(world) {
      const friends = world.query(Mixed).map((one) => world.deref(world.get(one, Mixed).friend));
      note(world, world.query(Mixed, without(Foe)), world.first(Foe), friends);
    },
  }),
  scene('movement', {
    plugins: [movement()],
    setup(world) {
      world.spawn(Hero, Velocity({ y: 7.3 }), Spin({ speed: 2.1 }));
      world.spawn(Velocity({ x: -31, y: 0.01 }), Spin({ speed: -40 }));
      world.spawn(Velocity({ x: 5 }), Spin({ speed: 1 }), Driven);
    },
    control(world) {
      steerHeroes(world, 130);
      if (world.input.pressed(fire)) teleport(world, world.query(Hero)[0], world.input.point(aim));
    },
    react: (world) =>
      note(
        world,
        world.events(Teleported).map(({ entity }) => entity),
      ),
  }),
  scene('elevation', {
    plugins: [movement(), collision()],
    setup(world) {
      world.spawn(
        Hero,
        Velocity,
        Swept,
        Collider({ radius: 8 }),
        Elevation({ height: 10 }),
        Climb({ gravity: 900 }),
      );
      times(9, (i) =>
        world.spawn(
          Foe,
          Position({ x: 20 * i - 80 }),
          Collider({ width: 8, height: 8 }),
          Elevation({ z: 6 * i, height: 5 }),
        ),
      );
      world.spawn(Foe, Position({ x: 30 }), Collider({ radius: 2 }));
    },
    control(world) {
      steerHeroes(world, 150);
      const [hero] = world.query(Hero);
      if (world.input.held(jump) && !isAirborne(world, hero))
        world.add(hero, Climb({ speed: 300 }));
    },
    react: (world) =>
      note(
        world,
        [...newContacts(world, Hero, Foe)],
        world.events(Landed).map(({ speed }) => speed),
      ),
  }),
  scene('speed-control', {
    plugins: [speedControl(), movement()],
    setup: (world) =>
      void [0, 0.1, 1].map((grip) => world.spawn(SpeedControl({ grip, maxSpeed: 90 }))),
    control(world) {
      for (const car of world.query(SpeedControl)) {
        world.store(SpeedControl).throttle[car] = world.input.held(fire) ? 0.8 : 0;
        world.store(Rotation).angle[car] += world.input.axis(move) / 10;
      }
    },
  }),
  scene('wrap-around', {
    plugins: [movement(), wrapAround({ x: -20, y: 10, width: 130, height: 70 })],
    setup(world) {
      world.spawn(Hero, Wraps, Velocity({ y: -170 }));
      world.spawn(Wraps, Velocity({ x: 20_000, y: 33 }));
      world.spawn(Velocity({ x: 200 }));
    },
    control: (world) => steerHeroes(world, 500),
    react: (world) =>
      note(
        world,
        offsetBetween(world, world.get(world.query(Hero)[0], Position), world.input.point(aim)),
      ),
  }),
  scene('health', {
    plugins: [health({ lives: 9 })],
    setup(world) {
      world.spawn(
        Foe,
        Health({ current: 6, max: 6, despawnsOnDeath: false }),
        Safe({ seconds: 0.5 }),
      );
    },
    control(world) {
      const hero =
        world.first(Hero) ??
        world.spawn(Hero, CostsLife, Health({ current: 3, max: 4, safeTime: 0.3 }));
      const [foe] = world.query(Foe);
      if (world.input.pressed(jump)) note(world, heal(world, hero, 1.5), heal(world, foe, 1));
      if (world.input.held(fire))
        note(world, damage(world, hero, 1.25, foe), damage(world, foe, 0.1));
      if (world.input.pressed(dash)) loseLife(world);
    },
    react(world) {
      for (const { entity, amount, by } of world.events(Damaged)) note(world, entity, amount, by);
      for (const { entity, amount } of world.events(Healed)) note(world, entity, amount);
      for (const { entity, by } of world.events(Died)) note(world, entity, by);
      for (const { left } of world.events(LifeLost)) note(world, left, world.resource(Lives).count);
    },
  }),
  scene('lifetime', {
    plugins: [lifetime()],
    control(world) {
      if (world.input.held(fire)) world.spawn(Lifetime({ seconds: (world.tick % 7) / 10 }));
    },
    react: (world) =>
      note(
        world,
        world.events(Expired).map(({ entity }) => entity),
      ),
  }),
  scene('pooling', {
    plugins: [pooling([[Shot, 6]]), lifetime(), movement()],
    control(world) {
      if (world.input.held(fire)) note(world, world.spawn(Shot, Position(world.input.point(aim))));
      if (world.input.pressed(jump)) note(world, world.spawn(Shot, Foe), world.spawn(Lifetime));
    },
    react: (world) => note(world, world.pooled(Shot)),
  }),
  scene('score', {
    plugins: [health(), score()],
    control(world) {
      if (world.input.pressed(fire)) addScore(world, 2.5, world.input.point(aim));
      if (world.input.pressed(dash)) addScore(world, -7);
      if (world.input.pressed(jump))
        damage(world, world.spawn(Health, Worth({ points: 10 }), Position({ x: world.tick })), 1);
      for (const { points, at } of world.events(Scored)) note(world, points, at);
    },
  }),
  scene('sleep', {
    plugins: [sleepWhenFar({ distance: 60 }), movement()],
    setup(world) {
      world.spawn(Hero, KeepsAwake, Velocity);
      world.spawn(KeepsAwake, Position({ x: 400 }), Velocity({ x: -90 }));
      times(30, (i) =>
        world.spawn(SleepsWhenFar, Position({ x: 30 * i - 450 }), Velocity({ x: 11, y: i })),
      );
    },
    control: (world) => steerHeroes(world, 400),
    react: (world) => note(world, farSleepers(world)),
  }),
  scene('timed-spawning', {
    plugins: [
      spawner('steady', 0.5),
      spawner('asked', (world) => (world.input.held(fire) ? 0.1 : world.random().range(0.2, 0.6))),
    ],
  }),
  scene('timed-spawning-between-ticks', {
    plugins: [spawner('a', 0.04), spawner('b', 0.125), spawner('c', 0.01)],
  }),
  scene('wave-spawning', {
    plugins: [
      waveSpawning({
        of: Foe,
        first: 2,
        pause: 0.3,
        spawn: (world, wave) => void times(wave, () => world.spawn(Foe)),
      }),
    ],
    control(world) {
      const foe = world.first(Foe);
      if (foe !== undefined && world.input.held(fire)) world.despawn(foe);
    },
    react(world) {
      for (const type of [WaveBegan, WaveCleared])
        note(
          world,
          world.events(type).map(({ wave }) => wave),
        );
    },
  }),
  scene('timers', {
    setup: (world) => world.startTimer(Beat, 0),
    control(world) {
      if (world.input.pressed(fire)) world.startTimer(Fuse, 0.26);
      if (world.input.pressed(dash)) world.stopTimer(Fuse);
      if (world.timerEnded(Beat)) world.startTimer(Beat, 0.11);
      note(world, world.time, world.timeLeft(Fuse), world.timerEnded(Fuse), world.timeLeft(Beat));
    },
  }),
  scene('random', {
    control(world) {
      const apart = createRandom(world.tick, 'apart');
      for (const random of [world.random(world.input.held(fire) ? 'loot' : undefined), apart]) {
        note(
          world,
          random.range(-2, 9),
          random.integer(-3, 1e9),
          random.chance(0.3),
          random.sign(),
          random.angle(),
        );
        note(
          world,
          random.pick([1, 2, 3]),
          random.shuffled([1, 2, 3, 4]),
          random.weighted([
            [1, 0.5],
            [2, 3],
          ]),
        );
      }
    },
  }),
  scene('tweens', {
    control(world) {
      for (const ease of [undefined, easeIn, easeOut, easeInOut, easeOutBack, easeOutElastic]) {
        for (const repeat of [undefined, 'loop', 'pingPong'] as const) {
          const timing = { seconds: 1.3, delay: 0.2, ease, repeat };
          const points = [{ x: 0, y: 0 }, world.input.point(aim), { x: 50, y: -9 }];
          note(
            world,
            tween({ ...timing, from: 3, to: -8 }, world.time),
            tweenPath({ ...timing, points }, world.time),
          );
        }
      }
    },
  }),
  scene('maths', {
    control(world) {
      const { x, y } = world.input.point(aim);
      const a = world.input.axis(move) * 9 + world.time;
      note(
        world,
        sin(a),
        cos(x),
        atan2(a, y - 99),
        exp(a),
        log(x + 1),
        pow(y + 1, a),
        hypot(x, a),
        polar(a, y),
      );
      note(
        world,
        approach(x, y, 9),
        clamp(a, 0, 2),
        lerp(x, y, a),
        modulo(a, 0.7),
        shortestWay(a, x),
      );
    },
  }),
];
