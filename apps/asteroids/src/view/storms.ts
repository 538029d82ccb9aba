import { clamp, type Entity, Position, polar, type ReadonlyWorld, Rotation } from '@playhead/core';
import { bindSprites, bindView, createParticles, motion } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { Comet, Storm } from '../sim/components';
import { StormBroke } from '../sim/events';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { Lane } from './lane';
import { palette } from './palette';

/** Longer than any line across the arena. */
const ACROSS = 1500;
/** Seconds in which a storm dies away. */
const FADE = 0.25;
/** The radius of the vortex's core, as it is drawn. */
const CORE = 26;

/** Holds the parts of every kind of storm, and shows those of one. */
class StormView extends Container {
  private readonly lane: Lane;
  private readonly fire: Sprite;
  private readonly vortex: Sprite;
  private readonly ring: Sprite;

  constructor(private readonly stage: Stage) {
    super();
    const { wall, vortex, dangerRing } = stage.textures;
    this.lane = this.addChild(new Lane(stage));
    this.fire = this.addChild(new Sprite({ texture: wall, blendMode: 'add' }));
    this.ring = this.addChild(new Sprite(dangerRing));
    this.vortex = this.addChild(new Sprite(vortex));
  }

  show(world: ReadonlyWorld, storm: Entity, time: number): void {
    const { warning, flare, comets, well } = world.tuning(Tuning).storm;
    const { kind, startsAt, endsAt, hasStarted } = world.get(storm, Storm);
    const nearness = clamp(1 - (startsAt - world.time) / warning, 0, 1);
    const strength = clamp((endsAt - world.time) / FADE, 0, 1);
    this.position.copyFrom(world.get(storm, Position));
    this.rotation = world.get(storm, Rotation).angle;

    this.lane.visible = !hasStarted && (kind === 'flare' || kind === 'comets');
    this.lane.x = kind === 'flare' ? -ACROSS / 2 : 0;
    this.lane.show(ACROSS, kind === 'flare' ? flare.width : 3 * comets.radius, nearness, time);
    this.fire.visible = hasStarted && kind === 'flare';
    this.fire.setSize(ACROSS, 1.35 * flare.width * (0.5 + 0.5 * strength));
    this.ring.visible = !hasStarted && kind === 'well';
    this.ring.scale.set(1.4 - nearness);
    this.vortex.visible = kind === 'well';
    this.vortex.rotation = motion(this.stage, 2.5 * time);
    this.vortex.scale.set((well.radius / CORE) * (hasStarted ? strength : 0.6 * nearness));
  }
}

/** Snow in a gale, embers in a flare, and dust that falls into a well. */
function showWeather(stage: Stage): void {
  const streaks = createParticles(stage, {
    layer: 'storms',
    texture: stage.textures.streak,
    blend: 'add',
    align: true,
    spread: 0,
  });
  const arrows = createParticles(stage, {
    layer: 'storms',
    texture: stage.textures.chevron,
    align: true,
    spread: 0,
    radius: 650,
    speed: 160,
    seconds: 1,
    scale: 1.5,
    alpha: [0.5, 0],
    tint: palette.ice,
  });
  stage.onTick((world) => {
    const { well, flare } = world.tuning(Tuning).storm;
    for (const storm of world.query(Storm)) {
      const { kind, hasStarted } = world.get(storm, Storm);
      const { x, y } = world.get(storm, Position);
      const { angle } = world.get(storm, Rotation);
      if (kind === 'gale' && !hasStarted) arrows.burst({ x: 0, y: 0, angle, count: 0.6 });
      if (!hasStarted) continue;
      if (kind === 'gale') {
        streaks.burst({
          x: 0,
          y: 0,
          angle,
          count: motion(stage, 3) + 1,
          radius: 760,
          speed: [500, 900],
          size: [0.4, 1.2],
          alpha: [0.55, 0],
          tint: '#d8fbff',
        });
      } else if (kind === 'flare') {
        const along = polar(angle, stage.random.range(-ACROSS, ACROSS) / 2);
        streaks.burst({
          x: x + along.x,
          y: y + along.y,
          angle,
          count: 6,
          radius: 0.75 * flare.width,
          speed: [600, 1300],
          size: [1, 2.6],
          seconds: 0.35,
          tint: ['#ff7a2a', '#ffd070'],
        });
      } else if (kind === 'well') {
        const bearing = stage.random.angle();
        const out = polar(bearing, well.reach * stage.random.range(0.6, 1));
        streaks.burst({
          x: x + out.x,
          y: y + out.y,
          angle: bearing + Math.PI - 0.25,
          speed: 260,
          seconds: 0.7,
          scale: 0.6,
          alpha: [0.1, 0.7],
          tint: palette.well,
        });
      }
    }
  });
}

export function showStorms(stage: Stage): void {
  bindView(stage, Storm, {
    layer: 'storms',
    // A lane spans the arena already, and must not be drawn again across the seam.
    follow: false,
    create: () => new StormView(stage),
    update: (view, storm, world, { time }) => view.show(world, storm, time),
  });
  bindSprites(stage, Comet, { layer: 'craft', texture: stage.textures.comet });
  showWeather(stage);
  stage.on(StormBroke, ({ storm }, world) => {
    if (world.get(storm, Storm).kind === 'flare') stage.camera.shake(7, 1);
  });
}
