import {
  clamp,
  Damaged,
  type Entity,
  easeOut,
  Health,
  Position,
  polar,
  type ReadonlyWorld,
  Safe,
} from '@playhead/core';
import { bindBars, bindView, motion, sway } from '@playhead/render';
import { Container, Sprite, type Texture } from 'pixi.js';
import { Boss, Guard, Ship } from '../sim/components';
import { BossRoared, Fired } from '../sim/events';
import { bearingToShip } from '../sim/players';
import { planOf } from '../sim/sectors';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { BOSS_ART, DESIGNS, paintBody, paintGuard, paintLimbs } from './art/bosses';
import type { Bursts } from './bursts';
import { Lane } from './lane';
import { BOSS_COLORS, palette } from './palette';

/** A dying boss bursts somewhere once in this many ticks. */
const THROES = 11;
/** The radius at which the bubble and a pupil are drawn. */
const BUBBLE = 27;
const PUPIL = 2.5;

type Pictures = (sector: number) => { limbs: Texture; guard: Texture; bodies: Texture[] };

/** Paints a boss when it is first met. */
function createPictures(stage: Stage): Pictures {
  const size = { width: BOSS_ART.side, height: BOSS_ART.side };
  const baked: ReturnType<Pictures>[] = [];
  return (sector) => {
    baked[sector] ??= {
      limbs: stage.bake(size, paintLimbs(sector)),
      guard: stage.bake({ width: 72, height: 72 }, paintGuard(sector)),
      bodies: [0, 1, 2].map((phase) => stage.bake(size, paintBody(sector, phase))),
    };
    return baked[sector];
  };
}

class BossView extends Container {
  /** From 1, as it is hit or fires, down to 0. A flash at each hit would strobe, so it flinches. */
  recoil = 0;
  private readonly limbs = this.addChild(new Sprite({ anchor: 0.5 }));
  private readonly body = this.addChild(new Sprite({ anchor: 0.5 }));
  private readonly pupils: Sprite[];
  private readonly bubble: Sprite;

  constructor(
    private readonly stage: Stage,
    private readonly pictures: Pictures,
  ) {
    super();
    this.pupils = [0, 1, 2].map(() => this.addChild(new Sprite(stage.textures.pupil)));
    this.bubble = this.addChild(
      new Sprite({ texture: stage.textures.bubble, scale: 108 / BUBBLE, alpha: 0.6 }),
    );
  }

  show(world: ReadonlyWorld, boss: Entity, dt: number): void {
    const { stage } = this;
    const { radius, arrivalTime } = world.tuning(Tuning).boss;
    const { sector, phase, state, actsAt } = world.get(boss, Boss);
    const { limbs, bodies } = this.pictures(sector);
    const grown =
      state === 'arriving' ? easeOut(clamp(1 - (actsAt - world.time) / arrivalTime, 0, 1)) : 1;
    const isTrembling = state === 'aiming' || state === 'dying';
    this.recoil = Math.max(0, this.recoil - 7 * dt);
    this.scale.set((radius / BOSS_ART.radius) * grown * (1 - 0.07 * this.recoil));
    this.rotation = stage.camera.angle + sway(stage, 0.06, world.time * (isTrembling ? 45 : 2));
    this.limbs.texture = limbs;
    this.limbs.rotation += motion(stage, dt * (state === 'circling' ? 0.4 + 0.5 * phase : 5));
    this.body.texture = bodies[phase];
    this.bubble.visible = world.has(boss, Safe);

    const gaze = world.first(Ship) ? bearingToShip(world, world.get(boss, Position)) : 0;
    for (const [i, pupil] of this.pupils.entries()) {
      const [x, y, size] = DESIGNS[sector].eyes[i] ?? [0, 0, 0];
      const look = polar(gaze - this.rotation, 0.35 * size);
      pupil.position.set(x + look.x, y + look.y + 0.12 * size);
      pupil.scale.set((0.42 * size) / PUPIL);
    }
  }
}

function showCharges(stage: Stage): void {
  bindView(stage, Boss, {
    layer: 'storms',
    follow: false,
    create: () => new Lane(stage),
    update(lane, boss, world, { time }): void {
      const { radius, charge } = world.tuning(Tuning).boss;
      const { state, aim, actsAt } = world.get(boss, Boss);
      lane.visible = state === 'aiming';
      if (!lane.visible) return;
      lane.position.copyFrom(world.get(boss, Position));
      lane.rotation = aim;
      const nearness = 1 - (actsAt - world.time) / charge.warning;
      lane.show(charge.speed * charge.seconds + radius, 2 * radius, nearness, time);
    },
  });
}

export function showBoss(stage: Stage, bursts: Bursts): void {
  const pictures = createPictures(stage);
  const views = bindView(stage, Boss, {
    layer: 'boss',
    create: () => new BossView(stage, pictures),
    update: (view, boss, world, { dt }) => view.show(world, boss, dt),
  });
  bindView(stage, Guard, {
    layer: 'craft',
    create: () => new Sprite({ anchor: 0.5 }),
    update(view, guard, world): void {
      const { current, max } = world.get(guard, Health);
      view.texture = pictures(planOf(world).sector).guard;
      view.scale.set(0.8 + (0.3 * current) / max);
    },
  });
  bindBars(stage, Boss, {
    layer: 'shots',
    width: 150,
    height: 8,
    rim: 2,
    offset: { y: -122 },
    color: palette.danger,
  });
  showCharges(stage);

  function flinch(entity: Entity): void {
    const view = views.viewOf(entity);
    if (view) view.recoil = 1;
  }
  stage.on(Damaged, ({ entity }) => flinch(entity));
  stage.on(Fired, ({ by }) => flinch(by));
  stage.on(BossRoared, ({ boss }, world) => {
    bursts.explode(world.get(boss, Position), 90, BOSS_COLORS[world.get(boss, Boss).sector]);
  });
  stage.onTick((world) => {
    const boss = world.first(Boss);
    if (!boss || world.tick % THROES !== 0 || world.get(boss, Boss).state !== 'dying') return;
    const { x, y } = world.get(boss, Position);
    const out = polar(stage.random.angle(), stage.random.range(20, 90));
    bursts.explode({ x: x + out.x, y: y + out.y }, 42, BOSS_COLORS[world.get(boss, Boss).sector]);
  });
}
