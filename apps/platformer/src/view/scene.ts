import { clamp, Position, type ReadonlyWorld } from '@playhead/core';
import { defineScene, followCamera, splitScreen } from '@playhead/render';
import { ROOM } from '../sim/cave/layout';
import { Beagle, beagleOf, caveOf } from '../sim/components';
import { TILE } from '../sim/tuning';
import { addAliens } from './aliens';
import { art, type Stage } from './art/art';
import { INK } from './art/grid';
import { addBeagle } from './beagle';
import { addBoss } from './boss';
import { addCave } from './cave';
import { addDarkness } from './darkness';
import { addEffects } from './effects';
import { addFeatures } from './features';
import { addGhostBeagle } from './ghost';
import { addIris } from './iris';
import { addFrame, addMarkers } from './markers';
import { addMinimap } from './minimap';
import { addPanels } from './panels';
import { addPowers } from './powers';
import { addScoreLabels } from './score-labels';
import { addSky } from './sky';
import { addThings } from './things';

/** Leans the view towards the middle of the room, so that it shows cave instead of rock and stays calm in a jump. */
function towardsOpenAir(world: ReadonlyWorld, player: number): { y: number } {
  const { y } = world.get(beagleOf(world, player), Position);
  const middle = ((ROOM.ceiling + ROOM.rows - ROOM.floor + 2) / 2) * TILE;
  const below = (y % (ROOM.rows * TILE)) - middle;
  const isInShaft = below > (ROOM.rows - ROOM.floor) * TILE - middle;
  return { y: isInShaft ? 0 : clamp(-0.55 * below, -42, 30) };
}

/** Shows the cave as one of the players at this screen sees it. */
function addView(pane: Stage, index: number): void {
  const player = (): number => pane.localPlayers[index] ?? 0;
  followCamera(pane, {
    target: Beagle,
    player,
    offset: (world) => towardsOpenAir(world, player()),
    deadZone: { x: 6, y: 10 },
    lookAhead: { across: 0.45, down: 0.36 },
    bounds(world) {
      const { width, height } = caveOf(world).level;
      // A tall view shows more rock instead, so that the beagle stays clear of the HUD and the thumbs.
      const margin = Math.max(0, pane.size.height / 2 - 100);
      return { x: 0, y: -margin, width: width * TILE, height: height * TILE + 2 * margin };
    },
  });
  addSky(pane);
  addCave(pane);
  addThings(pane);
  addFeatures(pane);
  addAliens(pane);
  addBoss(pane);
  addDarkness(pane);
  for (const each of pane.textures.beagles.keys()) addBeagle(pane, each);
  addGhostBeagle(pane);
  addPowers(pane);
  addEffects(pane, player);
  addScoreLabels(pane);
  addMarkers(pane);
  addIris(pane, player);
  addFrame(pane, index);
}

export const scene = defineScene({
  ...art,
  size: ({ width, height }) =>
    width < height
      ? { width: Math.min(195, (width * devicePixelRatio) / 2), height: 240 }
      : { width: 350, height: 195 },
  fit: 'expand',
  pixelArt: true,
  background: INK,
  paintsOnDemand: true,
  setup(stage) {
    splitScreen(stage, { setup: addView, gapColor: INK });
    addPanels(stage);
    addMinimap(stage);
  },
});
