import { type Entity, type ReadonlyWorld, TAU } from '@playhead/core';
import { Color, type Container } from 'pixi.js';
import type { Place } from '../interpolation/history';
import { layerOf, type Stage } from '../stage/stage';
import { matching, type Terms } from '../view/terms';
import { flickerAt } from './flicker';
import type { Light, LightStyle, ShadowCasters } from './light';
import { LightPainter, type Shining } from './light-painter';
import type { Walls } from './walls';

/** How a scene is lit. */
export interface LightsOptions<Layer extends string = string> {
  /** All that is drawn before it is lit. Later layers keep their own brightness. */
  readonly layer: Layer | Container;
  /** The light that is everywhere. A function is asked on each frame. White, as in daylight, costs nothing. */
  readonly ambient: number | string | ((world: ReadonlyWorld) => number | string);
  readonly shadows?: ShadowCasters;
}

/** A scene's lights. */
export interface Lights {
  /** Gives each matching entity a light. A function is asked on each frame, and may answer with none. */
  bind(
    terms: Terms,
    style: LightStyle | ((entity: Entity, world: ReadonlyWorld) => LightStyle | undefined),
  ): void;
  /** Adds a light that stays, through restarts too, until it is removed. Returns the same object. */
  add(light: Light): Light;
  remove(light: Light): void;
  /** Shows a light that dies away, as of an explosion, in 0.3 seconds by default. */
  pulse(light: Light, seconds?: number): void;
}

interface Pulse {
  readonly seconds: number;
  age: number;
}

function colorOf(color: number | string): number {
  return Color.shared.setValue(color).toNumber();
}

function wallsOf(world: ReadonlyWorld, shadows: ShadowCasters | undefined): Walls | undefined {
  if (!shadows) return undefined;
  const { isOpaque = (tile): boolean => tile !== 0, depth = 1 } = shadows;
  const grid = typeof shadows.grid === 'function' ? shadows.grid(world) : shadows.grid;
  return grid && { grid, isOpaque, depth };
}

/** Darkens the scene to an ambient colour, and lights it again wherever a light falls. */
export function addLights<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, ambient, shadows }: LightsOptions<NoInfer<Layer>>,
): Lights {
  if (!((shadows?.depth ?? 0) >= 0)) {
    throw new Error(`The "depth" of shadows must be 0 or more, not ${shadows?.depth}`);
  }
  const painter = new LightPainter(stage, layerOf(stage, layer));
  const bindings: Parameters<Lights['bind']>[] = [];
  /** Each with the seed of its flicker. */
  const placed = new Map<Light, number>();
  const pulses = new Map<Light, Pulse>();
  let shining: Shining[] = [];
  let time = 0;
  let lastSeed = 0;

  function shine(id: unknown, seed: number, place: Place, style: LightStyle, share = 1): void {
    const { radius, intensity = 1, flicker = 0, glow = 0, cone = TAU, offset } = style;
    if (!Number.isFinite(radius)) {
      throw new Error(`A light's "radius" must be a finite number, not ${radius}`);
    }
    const brightness = share * flickerAt(seed, time, stage.reducedMotion ? 0 : flicker);
    if (!(radius > 0 && cone > 0 && intensity * brightness > 0)) return;
    shining.push({
      id,
      x: place.x + (offset?.x ?? 0),
      y: place.y + (offset?.y ?? 0),
      angle: style.angle ?? place.angle,
      radius,
      cone,
      color: colorOf(style.color ?? 0xffffff),
      intensity: intensity * brightness,
      glow: glow * brightness,
    });
  }

  stage.onReset(() => pulses.clear());
  stage.onLateFrame((frame) => {
    const { world } = stage;
    time = frame.time;
    shining = [];
    for (const [index, [terms, look]] of bindings.entries()) {
      for (const entity of matching(world, terms)) {
        const style = typeof look === 'function' ? look(entity, world) : look;
        const id = entity * bindings.length + index;
        if (style) shine(id, 2 * id, stage.placeOf(entity), style);
      }
    }
    for (const [light, seed] of placed) shine(light, seed, { ...light, angle: 0 }, light);
    for (const [light, pulse] of pulses) {
      const share = (1 - pulse.age / pulse.seconds) ** 2 * (stage.reducedMotion ? 0.5 : 1);
      shine(light, 0, { ...light, angle: 0 }, light, share);
      pulse.age += frame.dt;
      if (!(pulse.age < pulse.seconds)) pulses.delete(light);
    }
    const color = colorOf(typeof ambient === 'function' ? ambient(world) : ambient);
    painter.paint(shining, color, wallsOf(world, shadows));
  });

  return {
    bind(terms, style): void {
      bindings.push([terms, style]);
    },
    add(light): Light {
      lastSeed -= 2;
      placed.set(light, lastSeed);
      return light;
    },
    remove(light): void {
      placed.delete(light);
    },
    pulse(light, seconds = 0.3): void {
      pulses.set({ ...light }, { seconds, age: 0 });
    },
  };
}
