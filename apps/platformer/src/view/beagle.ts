import { Damaged, type Entity, Landed, type ReadonlyWorld } from '@playhead/core';
import { characterOf, Jumped } from '@playhead/physics';
import { bindView, blinkAlpha, type Clip, ClipSprite, createClip, damp } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Beagle, isStanding, playerOf, StageTimer, Visit } from '../sim/components';
import { BEAGLE_SIZE, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';

const GHOSTS = 5;
const GHOST_SECONDS = 0.22;
/** How fast a squash springs back, per second. */
const SPRING = 13;

/** Leaves fading copies of the beagle behind a dash. */
function addAfterImages(stage: Stage): (of: Sprite) => void {
  const ghosts = Array.from({ length: GHOSTS }, () =>
    stage.layers.trail.addChild(new Sprite({ texture: stage.textures.ghost, alpha: 0 })),
  );
  let latest = 0;
  stage.onFrame(({ dt }) => {
    for (const ghost of ghosts) {
      ghost.alpha = Math.max(0, ghost.alpha - (0.7 * dt) / GHOST_SECONDS);
      ghost.visible = ghost.alpha > 0;
    }
  });
  stage.onReset(() => {
    for (const ghost of ghosts) ghost.alpha = 0;
  });
  return (sprite) => {
    if (ghosts[latest].alpha > 0 && Math.abs(ghosts[latest].x - sprite.x) < 16) return;
    latest = (latest + 1) % GHOSTS;
    ghosts[latest].position.copyFrom(sprite.position);
    ghosts[latest].scale.x = Math.sign(sprite.scale.x);
    ghosts[latest].alpha = 0.7;
  };
}

/** Draws a player's beagle: the clip that suits its state, squashed and stretched by what it does. */
export function addBeagle(stage: Stage, player: number): void {
  const frames = stage.textures.beagles[player];
  const [stand, wag, pant, pantAndWag, blink] = frames.idle;
  const clips = {
    idle: createClip(
      [
        stand,
        wag,
        stand,
        wag,
        { texture: blink, seconds: 0.1 },
        wag,
        stand,
        wag,
        pant,
        pantAndWag,
        pant,
        pantAndWag,
      ],
      { frameSeconds: 0.17 },
    ),
    run: createClip(frames.run, { frameSeconds: 0.06 }),
    jump: createClip(frames.jump),
    fall: createClip(frames.fall, { frameSeconds: 0.09 }),
    spin: createClip(frames.spin, { frameSeconds: 0.065, loop: false }),
    dash: createClip(frames.dash),
    hurt: createClip(frames.hurt),
    fainted: createClip(frames.fainted),
  };
  const leaveImage = addAfterImages(stage);
  /** Above 0 it is wide and flat; below, tall and thin. */
  let squash = 0;
  let hasAirJumped = false;

  function isOwn(entity: Entity, world: ReadonlyWorld): boolean {
    return world.has(entity, Beagle) && playerOf(world, entity) === player;
  }

  function clipOf(sprite: ClipSprite, beagle: Entity, world: ReadonlyWorld): Clip {
    const { isGrounded, speedX, speedY, dashLeft, stunLeft } = characterOf(world, beagle);
    if (!isStanding(world, beagle)) return isGrounded ? clips.fainted : clips.hurt;
    if (stunLeft > 0) return clips.hurt;
    if (dashLeft > 0) return clips.dash;
    if (isGrounded) return Math.abs(speedX) > 8 ? clips.run : clips.idle;
    if (hasAirJumped || (sprite.clip === clips.spin && !sprite.isFinished)) return clips.spin;
    return speedY < 0 ? clips.jump : clips.fall;
  }

  function opacityOf(beagle: Entity, world: ReadonlyWorld): number {
    if (world.resource(Visit).stage === 'leaving')
      return Math.min(1, (2 * world.timeLeft(StageTimer)) / world.tuning(Tuning).doorTime);
    return blinkAlpha(world, beagle);
  }

  bindView(stage, Beagle, {
    layer: 'beagle',
    create: () => new ClipSprite(),
    update(sprite, beagle, world, { dt }) {
      sprite.visible = isOwn(beagle, world);
      if (!sprite.visible) return;
      const { facing, dashLeft } = characterOf(world, beagle);
      const { pixelScale } = stage;
      sprite.play(clipOf(sprite, beagle, world), dt);
      hasAirJumped = false;
      squash = damp(squash, 0, SPRING, dt);
      const shown = Math.abs(squash) < 0.03 ? 0 : squash;
      sprite.scale.set(facing * (1 + shown), 1 - shown);
      sprite.x = Math.round(sprite.x * pixelScale) / pixelScale;
      sprite.y = Math.round(sprite.y * pixelScale) / pixelScale + BEAGLE_SIZE.height / 2;
      sprite.alpha = opacityOf(beagle, world);
      if (dashLeft > 0) leaveImage(sprite);
    },
  });

  stage.on(Jumped, ({ entity, isAirJump }, world) => {
    if (!isOwn(entity, world)) return;
    hasAirJumped = isAirJump;
    squash = isAirJump ? 0 : -0.25;
  });
  stage.on(Landed, ({ entity, speed }, world) => {
    if (isOwn(entity, world)) squash = Math.min(0.35, speed / 1000);
  });
  stage.on(Damaged, ({ entity }, world) => {
    if (isOwn(entity, world)) squash = 0.25;
  });
}
