import { Landed, lerp } from '@playhead/core';
import type { Point3, Space } from '@playhead/render';
import { createSketch, damp } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Sphere } from '../sim/components';
import { isWrecked, paceAt, sphereOf } from '../sim/course';
import { Crashed, Jumped, Sprang } from '../sim/events';
import { doubling } from '../sim/timers';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { DRAWN_RADIUS, paintShell } from './art/sphere-shell';
import type { Look } from './missions/looks';
import { mix, palette } from './palette';
import { HOOP_STROKES, RollingPattern } from './rolling-pattern';
import type { Viewer } from './viewer';

/** Radians per second, at the first speed and at the cap. The true rate would only be a blur. */
const ROLL = [8, 14];
const TRAIL = { joints: 16, spacing: 0.3, stiffness: 55 };

/** Returns what draws the sphere, with its shadow and trail. */
export function createSphere(
  stage: Stage,
  space: Space,
  viewer: Viewer,
): (place: Point3, dt: number, time: number) => void {
  const { textures } = stage;
  const picture = new Container();
  const body = picture.addChild(new Container());
  const halo = body.addChild(new Sprite({ texture: textures.glow, anchor: 0.5, scale: 2.7 }));
  const shell = body.addChild(new Sprite({ anchor: 0.5 }));
  const markings = body.addChild(createSketch());
  body.addChild(new Sprite({ texture: textures.gloss, anchor: 0.5 }));
  const pattern = new RollingPattern();
  let worn: Look | undefined;
  const trail = Array.from({ length: TRAIL.joints }, () => ({ x: 0, z: 0 }));
  /** Positive is tall and thin. */
  let stretch = 0;
  let hurt = 0;

  for (const leap of [Jumped, Sprang]) {
    stage.on(leap, () => {
      stretch = 0.22;
    });
  }
  stage.on(Landed, () => {
    stretch = -0.28;
  });
  stage.on(Crashed, ({ damage }) => {
    stretch = -0.2;
    if (damage > 0) hurt = 0.45;
  });
  stage.onReset(() => {
    for (const joint of trail) Object.assign(joint, { x: 0, z: 0 });
    stretch = hurt = 0;
  });

  function wear(look: Look): void {
    const old = worn && shell.texture;
    worn = look;
    shell.texture = stage.bake({ width: 128, height: 128 }, (context) => paintShell(context, look));
    old?.destroy(true);
  }

  function drawMarkings(look: Look, color: number): void {
    markings.clear();
    for (const patch of pattern.patches(look, DRAWN_RADIUS - 1)) markings.fill(patch, { color });
    const hoops = pattern.hoops(look, DRAWN_RADIUS - 3);
    for (const stroke of HOOP_STROKES) {
      for (const hoop of hoops) markings.line(hoop, { color, ...stroke });
    }
  }

  function drawTrail(place: Point3, dt: number, color: number, edges: number): void {
    trail.forEach((joint, i) => {
      const leader = i === 0 ? place : trail[i - 1];
      joint.x = i === 0 ? leader.x : damp(joint.x, leader.x, TRAIL.stiffness, dt);
      joint.z = i === 0 ? leader.z : damp(joint.z, leader.z, TRAIL.stiffness, dt);
    });
    // It thins in the air, to let the shadow show.
    const fade = 1 / (1 + place.z * place.z);
    for (const [width, alpha, glow] of [
      [0.56, 0.13, edges],
      [0.44, 0.16, mix(edges, color, 0.4)],
      [0.32, 0.2, color],
      [0.19, 0.28, color],
      [0.07, 0.6, palette.white],
    ]) {
      const edge = (side: number): Point3[] =>
        trail.map(({ x, z }, i) => ({
          x: x + side * width * Math.min(0.45 + 0.25 * i, 1 - (i / (TRAIL.joints - 1)) ** 2),
          y: i * TRAIL.spacing,
          z,
        }));
      const corners = [...edge(1), ...edge(-1).reverse()];
      space.solid({
        x: 0,
        y: place.y,
        z: 0,
        faces: [{ corners, glow }],
        color: glow,
        alpha: alpha * fade,
      });
    }
  }

  return (place, dt, time) => {
    const { world } = stage;
    if (isWrecked(world)) return;
    const { radius } = world.tuning(Tuning).sphere;
    const { isInvincible, hasShield } = world.get(sphereOf(world), Sphere);
    const { x, y, z } = place;
    pattern.roll(dt * lerp(ROLL[0], ROLL[1], paceAt(world, -y)), (0.6 * (x - trail[0].x)) / radius);
    stretch = damp(stretch, 0, 9, dt);
    hurt = Math.max(0, hurt - dt);
    const look = viewer.look();
    if (look !== worn) wear(look);
    const isGolden = isInvincible || world.timeLeft(doubling) > 0;
    const warning = hurt > 0 ? palette.dangers[2] : undefined;
    // A dark pattern would give no light, so the trail takes the halo's colour.
    const light = look.pattern === 'hoops' ? look.bright : look.glow;
    const aura = warning ?? (isGolden ? palette.gold : light);
    halo.tint = warning ?? look.glow;
    drawMarkings(look, warning ?? look.bright);
    const scale = radius / DRAWN_RADIUS;
    body.scale.set(scale * (1 - stretch), scale * (1 + stretch));
    body.y = -radius * stretch;

    // The road is nearly black, so the shadow falls in a pool of light.
    space.decal({
      texture: textures.pool,
      x,
      y,
      width: 3.3,
      depth: 3.8,
      tint: aura,
      alpha: 0.5 + 0.1 * z,
    });
    space.shadow({ ...place, radius: radius * 1.3 });
    drawTrail(place, dt, aura, look.glow);
    space.billboard({ picture, x, y, z: z - 0.08, width: 2 * radius });
    if (!isInvincible && !hasShield) return;
    const width = radius * (3.1 + 0.12 * Math.sin(5 * time));
    space.billboard({
      picture: textures.ring,
      x,
      y: y + 0.05,
      z: z - 0.08 + radius - width / 2,
      width,
      tint: isInvincible ? palette.gold : palette.shield,
    });
  };
}
