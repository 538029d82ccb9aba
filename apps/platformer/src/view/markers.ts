import {
  clamp,
  type Entity,
  OwnedBy,
  playerColor,
  type ReadonlyWorld,
  type Vector,
} from '@playhead/core';
import { bindView, motion } from '@playhead/render';
import { Container, Graphics, Sprite } from 'pixi.js';
import { Beagle, Fainted, playerOf, Visit } from '../sim/components';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { INK } from './art/grid';

/** From a beagle's centre up to the point of its marker. */
const HEIGHT = 19;
/** How near the view's edges the marker of a beagle that is out of sight comes. The top is left to the HUD. */
const MARGIN = { side: 8, top: 42, bottom: 4 };
const GAUGE = { width: 20, height: 2, y: -17 };
const PINK = '#ff5c7c';

/** A player's numbered pin. Over a fainted beagle it gains a heart, and a gauge of the partner's help. */
class Marker extends Container {
  private readonly pin: Sprite;
  private readonly plea: Sprite;
  private readonly gauge = this.addChild(new Graphics());

  constructor(private readonly stage: Stage) {
    super();
    this.pin = this.addChild(new Sprite(stage.textures.markers[0]));
    this.plea = this.addChild(new Sprite({ texture: stage.textures.plea, tint: PINK }));
  }

  update(beagle: Entity, world: ReadonlyWorld, time: number): void {
    const { x, y } = this.placeFor(beagle);
    const isFainted = world.has(beagle, Fainted);
    this.visible = world.resource(Visit).stage === 'exploring';
    this.position.set(x, y);
    this.pin.texture = this.stage.textures.markers[playerOf(world, beagle)];
    this.plea.visible = isFainted;
    this.plea.y = GAUGE.y - 3 - Math.round(1 + Math.sin(motion(this.stage, time) * 6));
    this.gauge.clear();
    if (!isFainted) return;
    const share = Math.min(1, world.get(beagle, Fainted).help / world.tuning(Tuning).revive.time);
    const { width, height, y: top } = GAUGE;
    this.gauge.rect(-width / 2 - 1, top - 1, width + 2, height + 2).fill(INK);
    this.gauge.rect(-width / 2, top, width, height).fill('#6f6aa8');
    if (share > 0) this.gauge.rect(-width / 2, top, Math.ceil(width * share), height).fill(PINK);
  }

  /** Over the beagle, or else at the edge of the view that is nearest to it, to show the way. */
  private placeFor(beagle: Entity): Vector {
    const { camera, size, pixelScale } = this.stage;
    const { x, y } = this.stage.placeOf(beagle);
    const across = size.width / 2 - MARGIN.side;
    const down = size.height / 2;
    const onPixel = (length: number): number => Math.round(length * pixelScale) / pixelScale;
    const isInSight = Math.abs(x - camera.x) < across && Math.abs(y - camera.y) < down;
    if (isInSight) return { x: onPixel(x), y: onPixel(y - HEIGHT) };
    return {
      x: onPixel(clamp(x, camera.x - across, camera.x + across)),
      y: onPixel(clamp(y - HEIGHT, camera.y - down + MARGIN.top, camera.y + down - MARGIN.bottom)),
    };
  }
}

/** Edges a pane in its player's colour, where two share the screen. */
export function addFrame(pane: Stage, index: number): void {
  const sides = pane.overlay.addChild(new Graphics());
  pane.onResize(({ width, height }) => {
    sides
      .clear()
      .rect(0, 0, width, 1)
      .rect(0, height - 1, width, 1)
      .rect(0, 0, 1, height)
      .rect(width - 1, 0, 1, height);
    sides.fill(playerColor(index));
  });
  pane.onFrame(() => {
    sides.visible = pane.localPlayers.length > 1;
  });
}

/** Marks each beagle, where two play. */
export function addMarkers(stage: Stage): void {
  bindView(stage, [Beagle, OwnedBy], {
    layer: 'effects',
    follow: false,
    create: () => new Marker(stage),
    update: (marker, beagle, world, { time }) => marker.update(beagle, world, time),
  });
}
