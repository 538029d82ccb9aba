import {
  clamp,
  type Entity,
  polar,
  type ReadonlyWorld,
  shortestWay,
  type Vector,
} from '@playhead/core';
import { bindView, damp, type Frame, motion } from '@playhead/render';
import { Container, Graphics, Sprite, type Texture } from 'pixi.js';
import { actions } from '../sim/actions';
import { colonyAt } from '../sim/colonies';
import { Colony, Cracked, Doses, Drift, Warning } from '../sim/components';
import type { Strain } from '../sim/levels';
import { strainOf } from '../sim/strains';
import { DISH_RADIUS, Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { lookOf } from './art/looks';
import { thickness } from './cells';
import { ripeness, throb, urgency } from './danger';

/** Seconds from one leader's entrance to the next, which shows the order of their ages. */
const ENTRANCE_GAP = 0.07;

/** The ripeness up to which a colony may have just sprouted. */
const YOUNG = 0.2;

/** How large each strain's leader is drawn, where that isn't 1. */
const SIZES: Partial<Record<Strain, number>> = { dividing: 0.8, queen: 1.5 };

/** A local player's aim, and the colony that an injection there would hit. */
interface Threat {
  readonly aim: Vector;
  readonly colony: Entity | undefined;
}

/** A body with a face. A colony that is going to divide has two. */
class Head extends Container {
  readonly body = this.addChild(new Sprite({ anchor: 0.5 }));
  readonly face = this.addChild(new Sprite({ anchor: 0.5 }));
  readonly pupils = this.addChild(new Sprite({ anchor: 0.5 }));
}

function wear(sprite: Sprite, texture: Texture): Sprite {
  sprite.texture = texture;
  sprite.visible = true;
  return sprite;
}

/** A colony's face, in the costume of its strain. */
class Leader extends Container {
  private readonly behind = this.addChild(new Sprite({ anchor: 0.5 }));
  private readonly heads = [0, 1].map(() => this.addChild(new Head()));
  private readonly worn = [1, -1].map((x) =>
    this.addChild(new Sprite({ anchor: 0.5, scale: { x, y: 1 } })),
  );
  private readonly pips = this.addChild(new Graphics({ visible: false }));
  private dosesShown = 0;
  private readonly sight: Sprite;
  /** These follow the colony's own values, so that a merge is a glide and not a jump. */
  private bearing = 0;
  private ripe = 0;
  /** Seconds since its entrance. */
  private age = 0;

  constructor(private readonly stage: Stage) {
    super();
    this.sight = this.addChild(new Sprite(stage.textures.sight));
    for (const { pupils } of this.heads) pupils.texture = stage.textures.faces.pupils;
  }

  attach(colony: Entity, world: ReadonlyWorld): void {
    const { id, angle } = world.get(colony, Colony);
    const look = this.stage.textures.looks[lookOf(world, { id, strain: strainOf(world, colony) })];
    for (const { body } of this.heads) body.texture = look.leader();
    this.bearing = angle;
    this.ripe = ripeness(world, colony);
    const place = world.players === 1 ? id % world.tuning(Tuning).colony.count : 0;
    // One that has grown is being seen after a seek, and needs no entrance.
    this.age = this.ripe > YOUNG ? 1 : -place * ENTRANCE_GAP;
  }

  update(colony: Entity, world: ReadonlyWorld, frame: Frame, threats: readonly Threat[]): void {
    const { id, angle } = world.get(colony, Colony);
    const strain = strainOf(world, colony);
    const time = motion(this.stage, frame.time);
    this.age += frame.dt;
    this.bearing += damp(0, shortestWay(this.bearing, angle), 12, frame.dt);
    this.ripe = damp(this.ripe, ripeness(world, colony), 8, frame.dt);
    this.position.copyFrom(polar(this.bearing, DISH_RADIUS - 19 - thickness(this.ripe) * 0.45));

    const entrance = clamp(this.age / 0.15, 0.4, 1);
    const swell = 0.2 * urgency(world, colony) * throb(time);
    this.scale.set((0.84 + 0.4 * this.ripe) * (SIZES[strain] ?? 1) * entrance * (1 + swell));
    for (const { body } of this.heads) body.rotation = id + 0.3 * Math.sin(time * 1.3 + id);
    this.showMood(colony, world, threats);
    this.sight.rotation = time;
    this.dress(colony, world, time);
    this.showDoses(world.has(colony, Doses) ? world.get(colony, Doses).left : 0);
  }

  /** The queen's necklace has a pearl for each injection that she can still take. */
  private showDoses(doses: number): void {
    if (doses === this.dosesShown) return;
    this.dosesShown = doses;
    this.pips.clear().visible = doses > 0;
    for (let pearl = 0; pearl < doses; pearl++) {
      const { x, y } = polar(Math.PI / 2 + 0.37 * (pearl - (doses - 1) / 2), 28);
      this.pips.circle(x, y, 4.8).fill('#fff').stroke({ color: '#5a0c48', width: 1.5 });
    }
  }

  private showMood(colony: Entity, world: ReadonlyWorld, threats: readonly Threat[]): void {
    const { faces } = this.stage.textures;
    const threat = threats.find((each) => each.colony === colony);
    const { x, y } = (threat ?? threats.at(0))?.aim ?? { x: 0, y: 0 };
    const mood = threat ? faces.scared : faces.smug;
    for (const { face, pupils } of this.heads) {
      face.texture = world.has(colony, Warning) ? faces.furious : mood;
      pupils.position.copyFrom(polar(Math.atan2(y - this.y, x - this.x), 2.6));
    }
    this.sight.visible = threat !== undefined;
  }

  private dress(colony: Entity, world: ReadonlyWorld, time: number): void {
    const { costumes } = this.stage.textures;
    const { armoured, dividing, golden } = world.tuning(Tuning).strains;
    const { behind, heads, worn } = this;
    const strain = strainOf(world, colony);
    const arc = world.store(Colony).arc[colony];
    const along = this.bearing + Math.PI / 2;
    behind.visible = worn[0].visible = worn[1].visible = false;
    behind.scale.set(1);
    worn[0].x = 0;

    // The two heads pull apart as the division comes nearer.
    const apart = strain === 'dividing' ? 11 + 17 * Math.min(1, arc / dividing.arc) : 0;
    heads[0].position.copyFrom(polar(along, apart));
    heads[1].position.copyFrom(polar(along, -apart));
    heads[1].visible = apart > 0;

    if (world.has(colony, Cracked)) {
      const gap = (16 * world.get(colony, Cracked).seconds) / armoured.mendTime;
      wear(worn[0], costumes.halfHelmet()).x = gap;
      wear(worn[1], costumes.halfHelmet()).x = -gap;
    } else if (strain === 'armoured') {
      wear(worn[0], costumes.helmet());
    } else if (strain === 'queen') {
      wear(worn[0], costumes.crown());
    } else if (strain === 'golden') {
      // Its rays shrink as its time runs out.
      wear(behind, costumes.rays()).rotation = time;
      behind.scale.set(1.35 - 0.55 * Math.min(1, arc / golden.arc));
    } else if (strain === 'drifting' && world.has(colony, Drift)) {
      const heading = world.get(colony, Drift).speed < 0 ? along + Math.PI : along;
      wear(behind, costumes.fins()).rotation = heading + 0.1 * Math.sin(time * 7);
    }
  }
}

/** Gives each colony a leader, who watches the pipette. */
export function showLeaders(stage: Stage): void {
  let threats: Threat[] = [];
  stage.onFrame(() => {
    threats = stage.localPlayers.map((player) => {
      const aim = stage.world.inputOf(player).point(actions.aim);
      return { aim, colony: colonyAt(stage.world, aim) };
    });
  });
  bindView(stage, Colony, {
    layer: 'leaders',
    follow: false,
    create: () => new Leader(stage),
    attach: (leader, colony, world) => leader.attach(colony, world),
    update: (leader, colony, world, frame) => leader.update(colony, world, frame, threats),
  });
}
