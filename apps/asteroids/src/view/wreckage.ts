import { Died, easeIn, easeOut, Position, playerColor, Rotation } from '@playhead/core';
import { polygonPath } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Ship } from '../sim/components';
import { pilotOf } from '../sim/players';
import type { Stage } from './art/art';
import { HULL } from './art/craft';
import { neon } from './art/neon';

const SECONDS = 1.8;
/** How many times further from the centre each line ends up. */
const SCATTER = 7;

/** Breaks a player's ship into its own lines, which drift apart, turning, and fade. */
export function showWreckage(stage: Stage, player: number): void {
  const wreck = stage.layers.effects.addChild(new Container({ visible: false }));
  const lines = HULL.map(([fromX, fromY], i) => {
    const [toX, toY] = HULL[(i + 1) % HULL.length];
    const [halfX, halfY] = [(toX - fromX) / 2, (toY - fromY) / 2];
    const texture = stage.bake({ width: 56, height: 44 }, (context) => {
      neon(
        context,
        polygonPath(
          [
            [-halfX, -halfY],
            [halfX, halfY],
          ],
          { isClosed: false },
        ),
        playerColor(player),
      );
    });
    return {
      sprite: wreck.addChild(new Sprite(texture)),
      x: fromX + halfX,
      y: fromY + halfY,
      turn: 0,
    };
  });
  let age = SECONDS;

  stage.on(Died, ({ entity }, world) => {
    if (!world.has(entity, Ship) || pilotOf(world, entity) !== player) return;
    wreck.position.copyFrom(world.get(entity, Position));
    wreck.rotation = world.get(entity, Rotation).angle;
    for (const line of lines) line.turn = stage.random.range(-5, 5);
    age = 0;
  });
  stage.onReset(() => {
    age = SECONDS;
  });
  stage.onFrame(({ dt }) => {
    age += dt;
    wreck.visible = age < SECONDS;
    if (!wreck.visible) return;
    const progress = easeOut(age / SECONDS);
    wreck.alpha = 1 - easeIn(age / SECONDS);
    for (const { sprite, x, y, turn } of lines) {
      sprite.position.set(x * (1 + SCATTER * progress), y * (1 + SCATTER * progress));
      sprite.rotation = turn * progress;
    }
  });
}
