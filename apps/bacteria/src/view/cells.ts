// The simulation knows a colony only as an arc. The view lays a fixed lattice of cells round the
// rim and brings to life those that an arc covers, so no cell has to move when colonies merge.
// The lattice turns with the centrifuge, so its places and angles are measured on the dish.

import {
  createRandom,
  Position,
  polar,
  type ReadonlyWorld,
  TAU,
  type Vector,
} from '@playhead/core';
import { createParticles, motion } from '@playhead/render';
import { Sprite } from 'pixi.js';
import type { Arc } from '../sim/arcs';
import { crustsOf } from '../sim/colonies';
import { spinOf } from '../sim/dishes';
import { Burst, Consumed, Injected, Poisoned } from '../sim/events';
import { DISH_RADIUS } from '../sim/tuning';
import type { Stage } from './art/art';
import { colorOf, lookOf } from './art/looks';
import { ripeness, throb, urgency } from './danger';
import { turnedCells } from './turned-cells';

const ROWS = 4;
/** World units between neighbours. */
const SPACING = 17;
/** Seconds that a cell takes to split from its neighbour. */
const DIVISION_TIME = 0.45;

interface Cell extends Vector {
  readonly sprite: Sprite;
  readonly angle: number;
  /** Its distance in from the rim. */
  readonly depth: number;
  readonly size: number;
  /** Keeps it out of step with the others. */
  readonly phase: number;
  /** Whose it is now; undefined while the place is empty. */
  look?: number;
  /** From 0, as it starts to divide, to 1. */
  maturity: number;
  /** Seconds until a death or a takeover reaches it. */
  delay: number;
}

/** What the cells need to know of a colony, worked out once a frame. */
interface Mound extends Arc {
  readonly middle: Vector;
  readonly thickness: number;
  readonly urgency: number;
  readonly look: number;
}

/** How far a crust reaches into the dish at its middle. */
export function thickness(ripe: number): number {
  return 20 + 44 * ripe;
}

function turnOf(world: ReadonlyWorld): number {
  return spinOf(world) * world.time;
}

function turned({ x, y }: Vector, turn: number): Vector {
  return polar(Math.atan2(y, x) + turn, Math.hypot(x, y));
}

function moundsOf(world: ReadonlyWorld): Mound[] {
  return crustsOf(world).map((crust) => {
    const angle = crust.angle - turnOf(world);
    return {
      angle,
      arc: crust.arc,
      middle: polar(angle, DISH_RADIUS),
      thickness: thickness(ripeness(world, crust.entity)),
      urgency: urgency(world, crust.entity),
      look: lookOf(world, crust),
    };
  });
}

function ownerOf({ angle, depth }: Cell, mounds: readonly Mound[]): Mound | undefined {
  for (const mound of mounds) {
    const inward = (depth - 9) / mound.thickness;
    if (inward > 1) continue;
    const turns = (angle - mound.angle) / TAU;
    const along = ((turns - Math.round(turns)) * TAU) / (mound.arc / 2);
    if (along * along + inward * inward <= 1) return mound;
  }
  return undefined;
}

function layLattice(stage: Stage): Cell[] {
  const random = createRandom(1, 'cells');
  return Array.from({ length: ROWS }, (_, row) => {
    const count = Math.round((TAU * (DISH_RADIUS - row * SPACING)) / SPACING);
    return Array.from({ length: count }, (_, column) => {
      const angle = ((column + row / 2 + random.range(-0.2, 0.2)) / count) * TAU;
      const depth = 9 + row * SPACING * 0.9 + random.range(-2.5, 2.5);
      const sprite = stage.layers.cells.addChild(new Sprite({ anchor: 0.5, visible: false }));
      const size = random.range(0.72, 1.08) - row * 0.04;
      const place = polar(angle, DISH_RADIUS - depth);
      return { ...place, sprite, angle, depth, size, phase: random.angle(), maturity: 0, delay: 0 };
    });
  }).flat();
}

/** Draws each colony as a mound of wobbling cells, which divide as it grows and pop as it dies. */
export function showCells(stage: Stage): void {
  const cells = layLattice(stage);
  const turnedCell = stage.rendererKind === 'canvas' ? turnedCells(stage) : undefined;
  const { bubble, spark } = stage.textures.specks;
  const skins = createParticles(stage, {
    layer: 'effects',
    texture: bubble,
    seconds: 0.3,
    scale: [0.7, 1.6],
  });
  const juice = createParticles(stage, {
    layer: 'effects',
    texture: spark,
    seconds: [0.4, 0.9],
    speed: [30, 130],
    drag: 3,
    scale: [0.7, 0.2],
    blend: 'add',
  });

  /** Makes the change travel out from a point, at `speed` world units a second. */
  function ripple(from: Vector, speed: number): void {
    const { x, y } = turned(from, -turnOf(stage.world));
    const mounds = moundsOf(stage.world);
    for (const cell of cells) {
      if (cell.delay > 0 || ownerOf(cell, mounds)?.look === cell.look) continue;
      cell.delay = Math.min(0.9, Math.hypot(cell.x - x, cell.y - y) / speed);
    }
  }

  function change(cell: Cell, look: number | undefined): void {
    if (cell.look !== undefined) {
      const at = { ...turned(cell, turnOf(stage.world)), tint: colorOf(cell.look) };
      skins.burst(at);
      if (look === undefined) juice.burst({ ...at, count: 3 });
    }
    cell.look = look;
    cell.maturity = 0;
    cell.sprite.visible = look !== undefined;
    if (look === undefined) return;
    cell.sprite.texture = turnedCell?.(look, cell.phase) ?? stage.textures.looks[look].cell();
  }

  function pose(
    { sprite, x, y, phase, size, maturity }: Cell,
    owner: Mound | undefined,
    time: number,
  ): void {
    // A new cell slides out from its neighbour on the side of the colony's middle.
    const across = owner && maturity < 1 ? owner.middle.x - x : 0;
    const down = owner && maturity < 1 ? owner.middle.y - y : 0;
    const slide = (SPACING * (1 - maturity) ** 2) / (Math.sqrt(across ** 2 + down ** 2) + SPACING);
    const swell = owner?.urgency ? owner.urgency * throb(time) * 0.3 : 0;
    const squash = 0.07 * Math.sin(time * 3.1 + phase * 3);
    const scale = size * (0.4 + 0.6 * maturity) * (1 + swell);
    sprite.position.set(
      x + across * slide + 1.4 * Math.sin(time * 1.7 + phase),
      y + down * slide + 1.4 * Math.cos(time * 2.1 + phase * 2),
    );
    sprite.scale.set(scale * (1 + squash), scale * (1 - squash));
    sprite.rotation = turnedCell
      ? -stage.layers.cells.rotation
      : phase + 0.25 * Math.sin(time + phase);
  }

  stage.on(Injected, ({ at }) => ripple(at, 190));
  stage.on(Poisoned, ({ colony }, world) => ripple(world.get(colony, Position), 110));
  stage.on(Burst, ({ colony }, world) => ripple(world.get(colony, Position), 600));
  stage.on(Consumed, ({ by }, world) => ripple(world.get(by, Position), 150));

  stage.onReset((world) => {
    const mounds = moundsOf(world);
    for (const cell of cells) {
      cell.look = undefined;
      change(cell, ownerOf(cell, mounds)?.look);
      cell.maturity = 1;
      cell.delay = 0;
    }
  });

  stage.onFrame(({ dt, time }) => {
    const mounds = moundsOf(stage.world);
    const poseTime = motion(stage, time);
    stage.layers.cells.rotation = turnOf(stage.world);
    for (const cell of cells) {
      const owner = ownerOf(cell, mounds);
      cell.delay -= dt;
      if (cell.delay <= 0 && cell.look !== owner?.look) change(cell, owner?.look);
      cell.maturity = Math.min(1, cell.maturity + dt / DIVISION_TIME);
      if (cell.look !== undefined) pose(cell, owner, poseTime);
    }
  });
}
