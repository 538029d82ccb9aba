import type { Entity, ReadonlyWorld } from '@playhead/core';
import { addLights, type LightStyle } from '@playhead/render';
import { isRock } from '../sim/cave/terrain';
import { Beagle, caveOf, Door, Enemy, Lamp, Spring, Vent } from '../sim/components';
import type { Stage } from './art/art';

const NIGHT = '#262a52';

function inTheDark(
  style: LightStyle,
): (entity: Entity, world: ReadonlyWorld) => LightStyle | undefined {
  return (_entity, world) => (caveOf(world).level.isDark ? style : undefined);
}

/** Lights a dark cave. Each alien glows a little, so that none comes unseen. */
export function addDarkness(stage: Stage): void {
  const lights = addLights(stage, {
    layer: 'lights',
    ambient: (world) => (caveOf(world).level.isDark ? NIGHT : '#ffffff'),
    shadows: { grid: (world) => caveOf(world).grid, isOpaque: isRock, depth: 1.5 },
  });
  lights.bind(
    Beagle,
    inTheDark({ radius: 124, color: '#fff4dc', intensity: 1.3, offset: { x: 0, y: -4 } }),
  );
  lights.bind(
    Lamp,
    inTheDark({
      radius: 92,
      color: '#ffb458',
      intensity: 1.4,
      flicker: 0.35,
      glow: 0.5,
      offset: { x: 0, y: -8 },
    }),
  );
  lights.bind(Door, inTheDark({ radius: 130, color: '#7dffd8', intensity: 1.4 }));
  lights.bind(Enemy, inTheDark({ radius: 28, color: '#ffd8f4', intensity: 1.4 }));
  lights.bind(Vent, inTheDark({ radius: 48, color: '#ff7038', flicker: 0.5 }));
  lights.bind(Spring, inTheDark({ radius: 28, color: '#7dffd8' }));
}
