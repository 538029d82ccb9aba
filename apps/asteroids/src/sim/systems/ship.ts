import {
  defineTimer,
  type Entity,
  LifeLost,
  Lives,
  livesOf,
  type Part,
  Position,
  Rotation,
  Safe,
  SpeedControl,
  setLives,
  WaveBegan,
  type World,
} from '@playhead/core';
import { actions } from '../actions';
import { Ship } from '../components';
import { ShipArrived } from '../events';
import { ownership, pilotOf, startOf } from '../players';
import { PlayerShip } from '../prefabs';
import { Tuning } from '../tuning';

/** By player. */
const RESPAWNS = ['Respawn', 'Respawn 1', 'Respawn 2', 'Respawn 3'].map(defineTimer);

function spawnShip(world: World, player: number, ...parts: Part[]): Entity {
  const { place, angle } = startOf(world, player);
  return world.spawn(
    PlayerShip,
    Position(place),
    Rotation({ angle }),
    ...ownership(world, player),
    ...parts,
  );
}

export function launchShips(world: World): void {
  for (let player = 0; player < world.players; player++) spawnShip(world, player);
}

export function steerShip(world: World): void {
  const { turnSpeed } = world.tuning(Tuning).ship;
  const { angle } = world.store(Rotation);
  const { throttle } = world.store(SpeedControl);
  for (const ship of world.query(Ship)) {
    const input = world.inputOf(pilotOf(world, ship));
    angle[ship] += input.axis(actions.turn) * turnSpeed * world.dt;
    throttle[ship] = input.held(actions.thrust) ? 1 : 0;
  }
}

export function respawnShip(world: World): void {
  const { respawnTime, safeTime } = world.tuning(Tuning).ship;
  for (const { left, player = 0 } of world.events(LifeLost)) {
    if (left > 0) world.startTimer(RESPAWNS[player], respawnTime);
  }
  for (let player = 0; player < world.players; player++) {
    if (!world.timerEnded(RESPAWNS[player])) continue;
    world.emit(ShipArrived, { ship: spawnShip(world, player, Safe({ seconds: safeTime })) });
  }
}

/** Nobody sits out for long: if the others reach a new wave, a player who is out gets one life. */
export function rescuePlayers(world: World): void {
  if (world.events(WaveBegan).length === 0 || world.resource(Lives).count === 0) return;
  for (let player = 0; player < world.players; player++) {
    if (livesOf(world, player) > 0) continue;
    setLives(world, player, 1);
    world.startTimer(RESPAWNS[player], 0);
  }
}
