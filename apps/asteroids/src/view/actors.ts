import { OwnedBy, offsetBetween, Position, Safe, SpeedControl, Velocity } from '@playhead/core';
import { bindSprites, bindView, blinkAlpha } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Bullet, Saucer, SaucerBullet, Shield, Ship } from '../sim/components';
import { nearestShip, pilotOf } from '../sim/players';
import type { Stage } from './art/art';

/** Seconds in which a newcomer grows to its size. */
const ARRIVAL = 0.3;
/** From a ship's centre to the point of its marker. */
const MARKER_HEIGHT = 30;
/** Where each kind of saucer has its eyes. */
const EYES = {
  sprayer: [
    [-5.5, -13],
    [5.5, -13],
  ],
  sniper: [[0, 2]],
};

function grow(view: Container, dt: number): void {
  view.scale.set(Math.min(1, view.scale.x + dt / ARRIVAL));
}

function showShip(stage: Stage): void {
  const { textures } = stage;
  bindView(stage, Ship, {
    layer: 'craft',
    pool: 1,
    create: () =>
      new Container<Sprite>({
        // A little larger than its collider, which makes near misses feel lucky.
        scale: 1.3,
        children: [
          new Sprite({ texture: textures.flame, x: -11 }),
          new Sprite(textures.ships[0]),
          new Sprite(textures.shields[0]),
          new Sprite(textures.bubble),
          new Sprite({ texture: textures.sights[0], x: 30 }),
        ],
      }),
    update({ children: [flame, hull, shield, bubble, sight] }, ship, world, { time }): void {
      const player = pilotOf(world, ship);
      hull.texture = textures.ships[player];
      shield.texture = textures.shields[player];
      sight.texture = textures.sights[player];
      sight.visible = stage.hasHud && stage.localPlayers.includes(player);
      flame.visible = world.store(SpeedControl).throttle[ship] > 0;
      flame.scale.x = 1.1 + 0.2 * Math.sin(time * 47) + 0.15 * Math.sin(time * 83);
      shield.visible = world.has(ship, Safe);
      shield.rotation = 2 * time;
      bubble.visible = world.has(ship, Shield);
      bubble.alpha = 0.85 + 0.15 * Math.sin(time * 5);
      hull.alpha = blinkAlpha(world, ship);
    },
  });
}

/** Where several play, a numbered pin stays upright over each ship. Other screens' players get smaller ones. */
function showMarkers(stage: Stage): void {
  bindView(stage, [Ship, OwnedBy], {
    layer: 'markers',
    create: () => new Sprite(stage.textures.markers[0]),
    update(marker, ship, world): void {
      const player = pilotOf(world, ship);
      const scale = stage.localPlayers.includes(player) ? 1.1 : 0.8;
      marker.texture = stage.textures.markers[player];
      marker.rotation = stage.camera.angle;
      marker.scale.set(scale);
      marker.pivot.y = MARKER_HEIGHT / scale;
    },
  });
}

function showSaucers(stage: Stage): void {
  const { textures } = stage;
  bindView(stage, Saucer, {
    layer: 'craft',
    create: () =>
      new Container<Sprite>({
        children: [
          new Sprite({ anchor: 0.5 }),
          new Sprite(textures.pupil),
          new Sprite(textures.pupil),
        ],
      }),
    attach(view, saucer, world): void {
      view.children[0].texture = textures[world.get(saucer, Saucer).kind];
      view.scale.set(0.2);
    },
    update(view, saucer, world, { dt, time }): void {
      grow(view, dt);
      const lean = world.get(saucer, Velocity).x / 1000;
      view.rotation = stage.camera.angle + lean + 0.08 * Math.sin(time * 5);
      const place = world.get(saucer, Position);
      const ship = world.first(Ship) ? nearestShip(world, place) : saucer;
      const { x, y } = offsetBetween(world, place, world.get(ship, Position));
      const gaze = Math.atan2(y, x) - view.rotation;
      const eyes = EYES[world.get(saucer, Saucer).kind];
      for (const [i, pupil] of view.children.slice(1).entries()) {
        const [eyeX, eyeY] = eyes[i % eyes.length];
        pupil.position.set(eyeX + 2 * Math.cos(gaze), eyeY + 1.6 * Math.sin(gaze));
      }
    },
  });
}

export function showActors(stage: Stage): void {
  showSaucers(stage);
  showShip(stage);
  showMarkers(stage);
  bindSprites(stage, Bullet, {
    layer: 'shots',
    texture: stage.textures.bullets,
    frame: (bullet, world) => pilotOf(world, bullet),
  });
  bindSprites(stage, SaucerBullet, {
    layer: 'shots',
    texture: stage.textures.saucerBullet,
    angle: (_, world) => 6 * world.time,
  });
}
