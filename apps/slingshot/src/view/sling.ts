import {
  easeOutBack,
  easeOutElastic,
  type ReadonlyWorld,
  tween,
  type Vector,
} from '@playhead/core';
import { motion } from '@playhead/render';
import { Container, Graphics, Sprite } from 'pixi.js';
import { Launched } from '../sim/events';
import { type Level, MOST } from '../sim/format/level';
import { levelOf } from '../sim/levels/levels';
import { canShoot, Round } from '../sim/round';
import { SLING_HEIGHT, slingOf } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { PRONGS } from './art/props';
import { closeUpOf, isUpright } from './layout';
import { palette } from './palette';

const QUARTER = Math.PI / 2;

/** What every picture of the sling shows in one frame. */
interface Pose {
  /** From the mouth. */
  readonly pouch: Vector;
  readonly isLoaded: boolean;
  /** From 0, with no star in the pouch, to 1. */
  readonly starScale: number;
  /** Where this level's last shot was let go, from the mouth. */
  readonly lastShot?: Vector;
}

/** The sling, with its origin at the mouth. */
class SlingView extends Container {
  readonly reach = this.addChild(new Graphics());
  /** Marks the last shot's pull, so that the next can be the same, or a little different. */
  private readonly mark = new Graphics()
    .circle(0, 0, 8)
    .stroke({ color: palette.ink, width: 7 })
    .circle(0, 0, 8)
    .stroke({ color: palette.cream, width: 3 });
  private readonly bands = new Graphics();
  private readonly pouch = new Graphics();
  /** What the bands and the pouch were last drawn for. They mostly hang still. */
  private drawn = '';
  private readonly star = new Sprite({ anchor: 0.5 });

  constructor(private readonly stage: Stage) {
    super();
    const { fork, trunk } = stage.textures;
    this.addChild(
      new Sprite(fork),
      this.bands,
      this.star,
      this.pouch,
      new Sprite(trunk),
      this.mark,
    );
  }

  drawReach(radius: number): void {
    this.reach.clear().moveTo(0, 0).arc(0, 0, radius, QUARTER, Math.PI).closePath();
    this.reach.fill({ color: palette.cream, alpha: 0.13 });
    for (let i = 0; i <= 18; i++) {
      const angle = QUARTER * (1 + i / 18);
      this.reach.circle(Math.cos(angle) * radius, Math.sin(angle) * radius, i % 3 ? 1.2 : 2.2);
    }
    this.reach.fill({ color: palette.cream, alpha: 0.75 });
  }

  pose({ pouch, isLoaded, starScale, lastShot }: Pose, world: ReadonlyWorld): void {
    this.mark.visible = lastShot !== undefined && canShoot(world);
    if (lastShot) this.mark.position.copyFrom(lastShot);
    const [kind = 'basic'] = world.resource(Round).ammo;
    const stretch = Math.hypot(pouch.x, pouch.y);
    const heading = isLoaded && stretch > 1 ? Math.atan2(-pouch.y, -pouch.x) : -QUARTER;
    const grip = starScale > 0 ? 17 : 6;
    const seat = { x: pouch.x - Math.cos(heading) * grip, y: pouch.y - Math.sin(heading) * grip };
    const width = 7 - stretch * 0.03;
    this.star.texture = this.stage.textures.stars[kind];
    this.star.position.copyFrom(pouch);
    this.star.rotation = isLoaded ? heading / 2 : 0;
    this.star.scale.set(starScale);
    const wanted = [pouch.x, pouch.y, heading, grip].map((each) => Math.round(100 * each)).join();
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.bands.clear();
    for (const [{ x, y }, color] of [
      [PRONGS.back, '#b8336a'],
      [PRONGS.front, '#ff6f8f'],
    ] as const) {
      this.bands.moveTo(x, y).lineTo(seat.x, seat.y).stroke({ color, width, cap: 'round' });
    }
    this.pouch.clear().arc(pouch.x, pouch.y, grip, heading + 2.5, heading + 3.8);
    this.pouch.stroke({ color: '#6e3524', width: 8, cap: 'round' });
  }
}

/** Gives each frame's pose: the pouch follows the pull, and twangs after a shot. */
function poser(stage: Stage): (world: ReadonlyWorld) => Pose {
  let lastPull = { x: 0, y: 0 };
  let shotAt = -Infinity;
  let emptyAt = 0;
  /** It outlasts a restart, which is when it is most wanted. The title's bot leaves none. */
  let shot: { level: Level; pull: Vector } | undefined;
  stage.onTick((world) => {
    const { loaded } = world.resource(Round);
    const mouth = slingOf(world);
    if (loaded) lastPull = { x: loaded.x - mouth.x, y: loaded.y - mouth.y };
  });
  stage.on(Launched, (_, world) => {
    shotAt = world.time;
    if (stage.hasHud) shot = { level: levelOf(world), pull: lastPull };
  });
  stage.onReset(() => {
    shotAt = emptyAt = -Infinity;
  });
  return (world) => {
    const { loaded, stage: part } = world.resource(Round);
    const mouth = slingOf(world);
    const lastShot = stage.hasHud && shot?.level === levelOf(world) ? shot.pull : undefined;
    if (loaded) {
      const pouch = { x: loaded.x - mouth.x, y: loaded.y - mouth.y };
      return { pouch, isLoaded: true, starScale: 1, lastShot };
    }
    const isReady = part === 'intro' || canShoot(world);
    if (!isReady) emptyAt = world.time;
    const swing = 1 - tween({ seconds: 0.8, ease: easeOutElastic }, world.time - shotAt);
    const starScale = tween({ seconds: 0.3, ease: easeOutBack }, world.time - emptyAt);
    const pouch = { x: lastPull.x * swing, y: lastPull.y * swing };
    return { pouch, isLoaded: false, starScale, lastShot };
  };
}

/** The stars that wait their turn hop about behind the sling. */
function showQueue(stage: Stage): void {
  const total = Math.max(MOST.ammo, stage.world.tuning(Tuning).ammo.total);
  const sprites = Array.from({ length: total }, () =>
    stage.layers.sling.addChild(new Sprite({ anchor: 0.5, scale: 0.62 })),
  );
  stage.onFrame(({ time }) => {
    const { world } = stage;
    const { ammo, stage: part } = world.resource(Round);
    const waiting = ammo.slice(part === 'intro' || canShoot(world) ? 1 : 0);
    const { x, y } = slingOf(world);
    const joy = motion(stage, part === 'cheer' || part === 'won' ? 34 : 7);
    for (const [i, sprite] of sprites.entries()) {
      sprite.visible = i < waiting.length;
      if (!sprite.visible) continue;
      const hop = Math.max(0, Math.sin(time * 5 + i * 1.9));
      sprite.texture = stage.textures.stars[waiting[i]];
      sprite.position.set(
        x - 34 - i * Math.min(31, 150 / waiting.length),
        y + SLING_HEIGHT - 13 - hop * joy,
      );
    }
  });
}

export function showSling(stage: Stage): void {
  showQueue(stage);
  const sling = stage.layers.sling.addChild(new SlingView(stage));
  const closeUp = stage.overlay.addChild(new SlingView(stage));
  const poseOf = poser(stage);
  function arrange(): void {
    const { x, y, radius } = slingOf(stage.world);
    const place = closeUpOf(stage.size);
    sling.position.set(x, y);
    closeUp.position.set(place.x, place.y);
    closeUp.scale.set(place.radius / radius);
    closeUp.visible = isUpright(stage.size);
    for (const view of [sling, closeUp]) view.drawReach(radius);
  }
  stage.onResize(arrange);
  stage.onReset(arrange);
  stage.onFrame(() => {
    const { world } = stage;
    const pose = poseOf(world);
    sling.reach.visible = canShoot(world);
    closeUp.reach.alpha = canShoot(world) ? 1 : 0.3;
    sling.pose(pose, world);
    if (closeUp.visible) closeUp.pose(pose, world);
  });
}
