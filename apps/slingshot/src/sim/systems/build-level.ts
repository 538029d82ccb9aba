import { type Entity, Health, type Part, Position, Rotation, type World } from '@playhead/core';
import { Body, BoxShape, CircleShape, pin, polygonShape, rope, weld } from '@playhead/physics';
import { Barrier, Block, Flier, Restless, Rolls, Rope } from '../components';
import { BUMPER_THICKNESS, holdersOf, planksOf, roofCorners } from '../format/geometry';
import { type Piece, type PieceOf, piecesOf } from '../format/pieces';
import { knollOf, levelOf } from '../levels/levels';
import { Bumper, blocks, Ground, Grump } from '../prefabs';
import { Tuning } from '../tuning';

/** How far the ground goes beyond a level's sides, and down. */
const MARGIN = 600;

/** What a tie holds. `undefined` is the bare spot. */
type Held = readonly (Entity | undefined)[];

function shapeOf({ form, width, height }: PieceOf<'block'>): Part[] {
  if (form === 'ball') return [CircleShape({ radius: width / 2 }), Rolls];
  return [form === 'box' ? BoxShape({ width, height }) : polygonShape(roofCorners(width, height))];
}

function spawnBlock(world: World, piece: PieceOf<'block'>): Entity {
  const { material, form, x, y, width, angle = 0 } = piece;
  const look = Block({ form, width, height: form === 'ball' ? width : piece.height });
  const pose = [Position({ x, y }), Rotation({ angle })];
  return world.spawn(blocks[material], look, ...pose, ...shapeOf(piece));
}

function spawnEnemy(world: World, piece: PieceOf<'grump' | 'flier'>, index: number): Entity {
  const hits = (piece.shield ?? 0) + 1;
  const health = Health({ current: hits, max: hits });
  if (piece.kind === 'grump') {
    const { radius } = world.tuning(Tuning).enemy;
    return world.spawn(Grump, Position({ x: piece.x, y: piece.y - radius }), health);
  }
  const body = Body({ gravityScale: 0, fixedRotation: true });
  return world.spawn(Grump, Flier({ index }), Restless, body, Position(piece.points[0]), health);
}

function spawnBumper(world: World, piece: PieceOf<'bumper'>): Entity {
  const { length, angle, points } = piece;
  const index = piecesOf(levelOf(world), 'bumper').indexOf(piece);
  const shape = BoxShape({ width: length, height: BUMPER_THICKNESS });
  return world.spawn(Bumper, Barrier({ index }), shape, Position(points[0]), Rotation({ angle }));
}

function spawnBridge(world: World, piece: PieceOf<'bridge'>): undefined {
  const { drag, plankDensity: density, stiffness } = world.tuning(Tuning).joints;
  const { pins, planks } = planksOf(piece);
  const deck = planks.map((plank) => spawnBlock(world, plank));
  for (const plank of deck) world.add(plank, Body({ density, drag }));
  for (const [i, at] of pins.entries()) {
    const [plank, next] = i === 0 ? [deck[0]] : [deck[i - 1], deck[i]];
    pin(world, plank, at, next, { motor: { maxForce: stiffness } });
  }
}

/** Gives the body that a rope or a hinge could take hold of. Wind and gates have no entity. */
function spawnPiece(world: World, piece: Piece, index: number): Entity | undefined {
  switch (piece.kind) {
    case 'land':
      return world.spawn(Ground, polygonShape(piece.points));
    case 'block':
      return spawnBlock(world, piece);
    case 'grump':
    case 'flier':
      return spawnEnemy(world, piece, index);
    case 'bumper':
      return spawnBumper(world, piece);
    case 'bridge':
      return spawnBridge(world, piece);
    default:
      return undefined;
  }
}

function tieRope(world: World, { points }: PieceOf<'rope'>, held: Held): void {
  const [from, to] = points.map((at, i) => {
    const entity = held[i];
    return entity === undefined ? at : { entity, at };
  });
  const joint = rope(world, from, to);
  if (world.rules > 1) world.add(joint, Rope);
}

function fitHinge(world: World, { x, y, spin }: PieceOf<'hinge'>, [top, under]: Held): void {
  const { stiffness, millTorque } = world.tuning(Tuning).joints;
  const at = { x, y };
  if (top === undefined) return;
  if (!spin) {
    pin(world, top, at, under, { motor: { maxForce: stiffness } });
    return;
  }
  pin(world, top, at, undefined, { motor: { speed: spin, maxForce: millTorque } });
  world.add(top, Restless);
  if (under === undefined) return;
  weld(world, under, at, top);
  world.add(under, Restless);
}

function tie(world: World, piece: PieceOf<'rope' | 'hinge'>, held: Held): void {
  if (piece.kind === 'rope') tieRope(world, piece, held);
  else fitHinge(world, piece, held);
  if (world.rules === 1) return;
  const { drag } = world.tuning(Tuning).joints;
  for (const body of held) if (body !== undefined) world.add(body, Body({ drag }));
}

export function buildLevel(world: World): void {
  const level = levelOf(world);
  world.spawn(
    Ground,
    BoxShape({ width: level.width + 2 * MARGIN, height: MARGIN }),
    Position({ x: level.width / 2, y: MARGIN / 2 }),
  );
  world.spawn(Ground, polygonShape(knollOf(level).points));
  const ties = piecesOf(level, 'rope', 'hinge').map((piece) => ({
    piece,
    holders: holdersOf(level.pieces, piece),
  }));
  const bodies: (Entity | undefined)[] = [];
  for (const [index, piece] of level.pieces.entries()) {
    bodies.push(spawnPiece(world, piece, index));
    // A tie is made as soon as all that it holds is there. One that holds nothing is never made.
    for (const { piece: each, holders } of ties) {
      if (Math.max(...holders) !== index) continue;
      tie(
        world,
        each,
        holders.map((holder) => bodies[holder]),
      );
    }
  }
}
