import { playerColor, shortestWay, TAU, type Vector } from '@playhead/core';
import { damp } from '@playhead/render';
import { Container, Graphics, Sprite } from 'pixi.js';
import { actions } from '../sim/actions';
import { Injected, Missed, QueenHurt, ShellCracked } from '../sim/events';
import { REFILLS, refillTime } from '../sim/rivals';
import type { Stage } from './art/art';

/** The pipette leans this far from the line to the centre, so as not to hide a colony's warning. */
const LEAN = 0.62;
/** Rivals' pipettes fan out by this angle each, so that all show when they point at one colony. */
const FAN = 0.5;
/** From a pipette's tip to the middle of its bulb. */
const BULB = 126;
/** How quickly a pipette that is worked from another screen makes up a jump in its aim, per second. */
const CATCH_UP = 25;

/** A rival's number, on the bulb, in a ring that closes as the pipette refills. */
function addBadge(stage: Stage, player: number, parent: Container): (turn: number) => void {
  const badge = parent.addChild(new Container({ x: BULB }));
  const ring = badge.addChild(new Graphics());
  badge.addChild(new Sprite({ texture: stage.textures.markers[player], y: 19 }));
  return (turn) => {
    const { world } = stage;
    badge.visible = world.players > 1;
    if (!badge.visible) return;
    badge.rotation = -turn;
    const emptiness = Math.min(1, world.timeLeft(REFILLS[player]) / refillTime(world, 0));
    ring.clear();
    if (!(emptiness > 0)) return;
    ring.circle(0, 0, 23).stroke({ color: 0, alpha: 0.6, width: 8 });
    ring
      .beginPath()
      .arc(0, 0, 23, -TAU / 4, TAU * (0.75 - emptiness))
      .stroke({ color: playerColor(player), width: 5 });
  };
}

function addPipette(stage: Stage, player: number): void {
  const pipette = stage.layers.pipette.addChild(new Container());
  const glass = pipette.addChild(new Sprite(stage.textures.pipette));
  const showBadge = addBadge(stage, player, pipette);
  const { full, empty } = stage.textures.rivalPipettes[player];
  let squeeze = 0;
  function squeezeFor(by = 0): void {
    if (by === player) squeeze = 1;
  }
  stage.on(Injected, (event) => squeezeFor(event.player));
  stage.on(Missed, (event) => squeezeFor(event.player));
  stage.on(ShellCracked, (event) => squeezeFor(event.player));
  stage.on(QueenHurt, () => squeezeFor());

  function lean(): number {
    const { players } = stage.world;
    return players === 1 ? LEAN : FAN * (player - (players - 1) / 2);
  }

  function turnTo({ x, y }: Vector, dt: number): void {
    // Near the centre the way to it changes too fast to follow.
    if (Math.hypot(x, y) <= 80) return;
    const turn = shortestWay(pipette.rotation, Math.atan2(-y, -x) - lean());
    pipette.rotation += damp(0, turn, 10, dt);
  }

  stage.onReset((world) => {
    pipette.visible = player < world.players;
    if (!pipette.visible) return;
    pipette.position.copyFrom(world.inputOf(player).point(actions.aim));
    pipette.rotation = -LEAN + (TAU * player) / world.players;
  });
  stage.onFrame(({ dt }) => {
    const { world } = stage;
    if (!pipette.visible) return;
    const aim = world.inputOf(player).point(actions.aim);
    const isLocal = stage.localPlayers.includes(player);
    if (isLocal) pipette.position.copyFrom(aim);
    else
      pipette.position.set(
        damp(pipette.x, aim.x, CATCH_UP, dt),
        damp(pipette.y, aim.y, CATCH_UP, dt),
      );
    pipette.scale.set(isLocal ? 1 : 0.8);
    turnTo(aim, dt);
    const isEmpty = world.timeLeft(REFILLS[player]) > 0;
    const own = isEmpty ? empty : full;
    glass.texture = world.players === 1 ? stage.textures.pipette : own;
    glass.alpha = isEmpty ? 0.55 : 1;
    squeeze = damp(squeeze, 0, 10, dt);
    glass.scale.set(1 - 0.18 * squeeze, 1 - 0.35 * squeeze);
    showBadge(pipette.rotation);
  });
}

/** Draws each player's pipette with its tip at their aim. It squeezes at each injection. */
export function showPipettes(stage: Stage): void {
  for (const player of stage.textures.rivalPipettes.keys()) addPipette(stage, player);
}
