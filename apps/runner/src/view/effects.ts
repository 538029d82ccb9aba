import { Died, Landed, Scored, type Vector, Velocity } from '@playhead/core';
import { type LocalText, textIn } from '@playhead/input';
import {
  createFloatingText,
  type FloatingTextStyle,
  type Point3,
  type Space,
  showScores,
} from '@playhead/render';
import { Sprite } from 'pixi.js';
import { sphereOf } from '../sim/course';
import {
  Collected,
  Crashed,
  Jumped,
  LegReached,
  NearlyHit,
  Refused,
  ShieldBroke,
  Sprang,
  Steered,
} from '../sim/events';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { Debris } from './debris';
import { lookOf, type ObstacleLook } from './obstacles/obstacle';
import { css, FONT, palette } from './palette';
import { orbColors } from './rows';
import { createShockWave } from './shock-wave';
import type { Viewer } from './viewer';
import { text } from './words/text';

const RIPPLE_SECONDS = 0.4;

/** Answers each event with something to see, and returns what draws it all. */
export function createEffects(
  stage: Stage,
  space: Space,
  viewer: Viewer,
): (sphere: Point3, dt: number) => void {
  const { shard, sparkle, ring, vignette } = stage.textures;
  const debris = new Debris(stage);
  const labels = createFloatingText(stage, { layer: 'labels', font: FONT });
  const redness = stage.overlay.addChild(
    new Sprite({ texture: vignette, anchor: { x: 0, y: 0 }, alpha: 0 }),
  );
  let ripple = { age: Infinity, tint: 0 };
  let sphere: Point3 = { x: 0, y: 0, z: 0 };

  const speed = (): number => -stage.world.get(sphereOf(stage.world), Velocity).y;
  function besideSphere(words: string, color: number, size: number): Vector & FloatingTextStyle {
    // Beside the sphere, and low, so that it never hides the road ahead.
    const at = space.camera.toView({ ...sphere, z: sphere.z + 0.5 });
    const side = sphere.x > 1 ? -1 : 1;
    const x = at.x + side * (at.scale * 0.9 + size * 0.3 * words.length);
    return { x, y: at.y, color: css(color), size, rise: 45, seconds: 0.75 };
  }
  function say(phrase: LocalText, color: number, size: number): void {
    const words = textIn(phrase, viewer.language());
    labels.show(words, besideSphere(words, color, size));
  }
  function sparks(count: number, tint: number, force: number): void {
    const place = space.placeOf(sphereOf(stage.world));
    debris.burst({
      ...place,
      picture: sparkle,
      tints: [tint, palette.white],
      count,
      size: 0.55,
      speed: force,
      carried: speed(),
      seconds: 0.55,
    });
  }
  function shatter({ x, y, z, width, lanes }: ObstacleLook, carried: number): void {
    const tint = palette.dangers[lanes - 1];
    debris.burst({
      x,
      y,
      z: z + 0.4,
      picture: shard,
      tints: [tint, tint, palette.gold],
      count: 10 + 8 * lanes,
      size: 0.8,
      speed: 7.5,
      across: width,
      carried,
      seconds: 1.1,
    });
  }
  const drawShockWave = createShockWave(stage, space, (look) => shatter(look, 0.5 * speed()));

  stage.on(Steered, () => sparks(4, palette.pink, 2.5));
  stage.on(Jumped, () => sparks(8, palette.cyan, 3.5));
  stage.on(Landed, () => {
    sparks(10, palette.cyan, 4);
    ripple = { age: 0, tint: palette.cyan };
  });
  stage.on(Refused, () => {
    ripple = { age: 0, tint: palette.dangers[2] };
  });
  showScores(stage, labels, {
    place: () => sphere,
    label: (points) => besideSphere(`+${points}`, palette.gold, 44 + 8 * Math.min(3, points)),
  });
  stage.on(Scored, ({ points }) => sparks(5 * points, palette.gold, 5));
  stage.on(Collected, ({ gives }) => {
    say(text(`popUp.${gives}`), orbColors[gives], 28);
    sparks(18, orbColors[gives], 6);
    ripple = { age: 0, tint: orbColors[gives] };
  });
  stage.on(Crashed, ({ obstacle, damage }, world) => {
    shatter(lookOf(world, obstacle), speed());
    stage.camera.shake(8 + 5 * damage, 0.35);
    if (damage === 0) return;
    say(text('popUp.damage', { damage }), palette.dangers[2], 32);
    redness.alpha = 1;
  });
  stage.on(NearlyHit, ({ obstacle, count, needed }, world) => {
    const { x, y, width } = lookOf(world, obstacle);
    const side = Math.sign(sphere.x - x);
    // Sparks fly from the corner that was shaved.
    debris.burst({
      x: x + (side * width) / 2,
      y,
      z: 0.5,
      picture: sparkle,
      tints: [palette.white, palette.gold, palette.cyan],
      count: 26,
      size: 0.8,
      speed: 6,
      carried: speed(),
      seconds: 0.6,
    });
    stage.camera.shake(4, 0.15);
    ripple = { age: 0, tint: palette.white };
    if (count < needed) say(text('popUp.nearMiss', { step: count, needed }), palette.white, 32);
    else say(text('popUp.nearMissPaid'), palette.cyan, 32);
  });
  stage.on(Sprang, () => sparks(20, palette.health, 6));
  stage.on(ShieldBroke, () => {
    sparks(30, palette.shield, 8);
    say(text('popUp.shieldBroke'), palette.shield, 30);
  });
  stage.on(LegReached, (_, world) => {
    sparks(30, palette.health, 8);
    say(text('popUp.gate', { health: world.tuning(Tuning).legs.health }), palette.health, 32);
  });
  stage.on(Died, () => {
    debris.burst({
      ...space.placeOf(sphereOf(stage.world)),
      picture: shard,
      tints: [palette.white, palette.cyan, palette.pink],
      count: 50,
      size: 0.5,
      speed: 7,
      carried: 3,
      seconds: 2.5,
    });
  });
  stage.onReset(() => {
    redness.alpha = 0;
    ripple.age = Infinity;
  });

  return (place, dt) => {
    sphere = place;
    drawShockWave(place, dt);
    debris.draw(space, dt);
    ripple.age += dt;
    const spread = ripple.age / RIPPLE_SECONDS;
    if (spread < 1) {
      space.decal({
        texture: ring,
        x: place.x,
        y: place.y,
        width: 1.5 + 3.5 * Math.sqrt(spread),
        tint: ripple.tint,
        alpha: 1 - spread,
      });
    }
    redness.alpha = Math.max(0, redness.alpha - 2 * dt);
    redness.visible = redness.alpha > 0;
    redness.setSize(stage.size.width, stage.size.height);
  };
}
