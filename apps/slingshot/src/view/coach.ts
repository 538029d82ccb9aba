import { easeInOut, polar, tween } from '@playhead/core';
import { Container, Sprite } from 'pixi.js';
import { customLevelOf, options } from '../sim/levels/levels';
import { canShoot, Round, shotsTaken } from '../sim/round';
import { slingOf } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { closeUpOf, isUpright } from './layout';

/** The parts of one showing, in seconds from its start. */
const SHOWING = {
  appear: { seconds: 0.25 },
  pull: { delay: 0.35, seconds: 0.9, ease: easeInOut },
  letGo: { delay: 1.6, seconds: 0.3 },
};
const SECONDS = 2.3;
/** The direction of a pull that reaches the first level's tower. */
const PULL_ANGLE = 2.68;

/** Until the first level's first shot, a hand shows over and over how to pull a star back. */
export function showCoach(stage: Stage): void {
  const star = new Sprite({ texture: stage.textures.stars.basic, anchor: 0.5, alpha: 0.5 });
  const hand = new Sprite(stage.textures.hand);
  const coach = stage.overlay.addChild(new Container({ children: [star, hand] }));

  stage.onLateFrame(() => {
    const { world, size } = stage;
    const { loaded } = world.resource(Round);
    const tuning = world.tuning(Tuning);
    const isNew =
      world.option(options.level) === 1 && !customLevelOf(world) && shotsTaken(world) === 0;
    coach.visible = isNew && canShoot(world) && !loaded;
    if (!coach.visible) return;

    const sling = slingOf(world);
    const mouth = isUpright(size) ? closeUpOf(size) : { ...sling, ...stage.camera.toView(sling) };
    const time = stage.reducedMotion
      ? SHOWING.letGo.delay
      : (world.time - tuning.round.introTime) % SECONDS;
    const pull = polar(PULL_ANGLE, 0.9 * mouth.radius * tween(SHOWING.pull, time));
    coach.position.set(mouth.x + pull.x, mouth.y + pull.y);
    coach.scale.set(mouth.radius / sling.radius);
    coach.alpha = tween(SHOWING.appear, time) - tween(SHOWING.letGo, time);
  });
}
