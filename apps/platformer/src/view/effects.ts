import {
  Damaged,
  type Entity,
  Landed,
  Position,
  type ReadonlyWorld,
  type Vector,
} from '@playhead/core';
import { characterOf, Dashed, Jumped } from '@playhead/physics';
import { createParticles } from '@playhead/render';
import { Beagle, beagleOf, caveOf, Enemy, hasPower } from '../sim/components';
import {
  Beamed,
  BossHit,
  BossLanded,
  Clanged,
  Collected,
  DoorEntered,
  EnemyKilled,
  PowerGained,
  Revived,
  ShieldBroke,
  ShotEnded,
  ShotFired,
  Sprang,
} from '../sim/events';
import { BEAGLE_SIZE } from '../sim/tuning';
import type { Stage } from './art/art';
import { ENEMY_RAMPS } from './art/enemies';
import { ROCKS } from './art/rock';

const UP = -Math.PI / 2;
/** In world units. */
const NEAR = 64;
const SPARKLE = {
  biscuit: { count: 4, tint: '#ffe2a0' },
  bone: { count: 8, tint: '#ffffff' },
  ball: { count: 12, tint: '#d4f53c' },
  star: { count: 26, tint: '#ffe14a' },
  heart: { count: 14, tint: '#ff8ca0' },
};

const FIRE = ['#ffffff', '#ffe14a', '#ff8a30'];

function pawsOf(world: ReadonlyWorld, beagle: Entity): Vector {
  const { x, y } = world.get(beagle, Position);
  return { x, y: y + BEAGLE_SIZE.height / 2 - 1 };
}

/** Dust, sparks and shakes: the answer to everything that happens. Only what is near `player` shakes. */
export function addEffects(stage: Stage, player: () => number): void {
  const { puff, glints } = stage.textures;
  const puffs = createParticles(stage, {
    layer: 'effects',
    texture: puff,
    seconds: [0.22, 0.42],
    drag: 6,
    scale: [1, 0.2],
    alpha: 0.9,
    max: 200,
  });
  const sparks = createParticles(stage, {
    layer: 'effects',
    texture: glints.slice(0, 2),
    seconds: [0.3, 0.6],
    speed: [30, 100],
    drag: 4,
    alpha: [1, 0.4],
    max: 200,
  });

  function kickDust(world: ReadonlyWorld, beagle: Entity, count: number, speed: number): void {
    const tint = ROCKS[caveOf(world).level.tileSet].crust;
    for (const angle of [UP - 1.3, UP + 1.3]) {
      puffs.burst({
        ...pawsOf(world, beagle),
        count,
        angle,
        spread: 0.6,
        speed: [speed / 2, speed],
        tint,
      });
    }
  }

  function trailDust(world: ReadonlyWorld, beagle: Entity): void {
    const { isGrounded, speedX, facing } = characterOf(world, beagle);
    if (!isGrounded || Math.abs(speedX) < 60 || world.tick % 7 > 0) return;
    const { x, y } = pawsOf(world, beagle);
    const tint = ROCKS[caveOf(world).level.tileSet].crust;
    puffs.burst({
      x: x - 8 * facing,
      y,
      angle: UP - facing,
      spread: 0.7,
      speed: [15, 40],
      size: 0.8,
      tint,
    });
  }

  stage.onTick((world) => {
    for (const beagle of world.query(Beagle)) {
      trailDust(world, beagle);
      if (hasPower(world, beagle, 'comet'))
        puffs.burst({
          ...world.get(beagle, Position),
          count: 2,
          speed: [20, 90],
          size: [1, 2],
          tint: FIRE,
        });
    }
  });
  stage.on(Jumped, ({ entity, isAirJump }, world) => {
    if (isAirJump)
      puffs.burst({
        ...pawsOf(world, entity),
        count: 9,
        angle: -UP,
        spread: 2.8,
        speed: [50, 80],
        tint: ['#ffffff', '#9fe6ff'],
      });
    else kickDust(world, entity, 3, 60);
  });
  stage.on(Landed, ({ entity, speed }, world) => {
    if (world.has(entity, Beagle) && speed > 90) kickDust(world, entity, speed / 80, speed / 3.5);
  });
  stage.on(Dashed, ({ entity }, world) => {
    const { x, y, facing } = characterOf(world, entity);
    puffs.burst({
      x,
      y: y + 3,
      count: 8,
      angle: UP - (facing * Math.PI) / 2,
      spread: 1,
      speed: [40, 130],
      tint: ['#ffffff', '#7fe8ff'],
    });
  });
  stage.on(EnemyKilled, ({ enemy }, world) => {
    const at = world.get(enemy, Position);
    puffs.burst({
      ...at,
      count: 16,
      speed: [50, 150],
      size: [0.8, 1.6],
      gravity: 260,
      seconds: [0.3, 0.6],
      tint: ENEMY_RAMPS[world.get(enemy, Enemy).colour],
    });
    sparks.burst({ ...at, count: 6 });
    const own = world.get(beagleOf(world, player()), Position);
    if (Math.hypot(own.x - at.x, own.y - at.y) < NEAR) stage.camera.shake(2, 0.15);
  });
  stage.on(Damaged, ({ entity }, world) => {
    if (!world.has(entity, Beagle)) return;
    sparks.burst({
      ...world.get(entity, Position),
      count: 16,
      speed: [80, 170],
      tint: ['#ff4660', '#ffffff'],
    });
    if (entity === beagleOf(world, player())) stage.camera.shake(5, 0.3);
  });
  stage.on(Revived, ({ beagle }, world) =>
    sparks.burst({ ...world.get(beagle, Position), ...SPARKLE.heart, count: 30, speed: [50, 140] }),
  );
  stage.on(Beamed, ({ beagle }, world) =>
    sparks.burst({
      ...pawsOf(world, beagle),
      count: 20,
      angle: UP,
      spread: 0.5,
      speed: [40, 220],
      tint: '#9fe6ff',
    }),
  );
  stage.on(Sprang, ({ at }) =>
    puffs.burst({ ...at, count: 10, angle: UP, spread: 1.2, speed: [60, 200], tint: '#7dffd8' }),
  );
  stage.on(Clanged, ({ at }) => sparks.burst({ ...at, count: 12, speed: [90, 180], tint: FIRE }));
  stage.on(ShotFired, ({ kind, at }) => {
    if (kind !== 'rock') return;
    puffs.burst({ ...at, count: 10, speed: [20, 70], gravity: 200, tint: ROCKS.dunes.crust });
    stage.camera.shake(1, 0.2);
  });
  stage.on(ShotEnded, ({ at }) =>
    puffs.burst({ ...at, count: 5, speed: [20, 60], size: 0.7, tint: '#ffb0e0' }),
  );
  for (const event of [PowerGained, ShieldBroke])
    stage.on(event, ({ at }) =>
      sparks.burst({ ...at, count: 24, speed: [70, 150], tint: '#7fe8ff' }),
    );
  stage.on(BossLanded, ({ at }) => {
    puffs.burst({
      x: at.x,
      y: at.y + 10,
      count: 26,
      angle: UP,
      spread: 3.2,
      speed: [80, 220],
      size: [1, 2],
      tint: ROCKS.ember.crust,
    });
    stage.camera.shake(4, 0.3);
  });
  stage.on(BossHit, ({ at, isBeaten }) => {
    const force = isBeaten ? 3 : 1;
    puffs.burst({
      ...at,
      count: 24 * force,
      speed: [40, 140 * force],
      size: [1, 1.5 * force],
      seconds: [0.3, 0.4 * force],
      tint: FIRE,
    });
    sparks.burst({ ...at, count: 14 * force, speed: [60, 120 * force] });
    stage.camera.shake(2.5 * force, 0.2 * force);
  });
  stage.on(Collected, ({ kind, at }) => sparks.burst({ ...at, ...SPARKLE[kind] }));
  stage.on(DoorEntered, ({ at }) =>
    sparks.burst({ ...at, count: 36, speed: [50, 160], tint: ['#7dffd8', '#ffffff'] }),
  );
}
