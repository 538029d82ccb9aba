import { clamp, type Entity, polar, type ReadonlyWorld, shortestWay, Worth } from '@playhead/core';
import { bindView, damp, type Frame, motion, sway } from '@playhead/render';
import { Container, Sprite } from 'pixi.js';
import { actions } from '../sim/actions';
import { colonyAt } from '../sim/colonies';
import { Colony, Warning } from '../sim/components';
import { DISH_RADIUS } from '../sim/tuning';
import type { Stage } from './art/art';
import { strainOf } from './art/strains';
import { thickness } from './cells';
import { ripeness, throb, urgency } from './danger';

const DIGIT_WIDTH = 12.5;

/** Players aim at the tag too, so it lies where an injection hits: on the ring, outside the glass. */
const TAG_RADIUS = DISH_RADIUS + 26;

/** Seconds from one leader's entrance to the next, which shows the order of their ages. */
const ENTRANCE_GAP = 0.07;

/** The ripeness up to which a colony may have just sprouted. */
const YOUNG = 0.2;

/** A colony's face, with its worth and its warning beside it. */
class Leader extends Container {
  private readonly head = this.addChild(new Container());
  private readonly body = this.head.addChild(new Sprite({ anchor: 0.5 }));
  private readonly face = this.head.addChild(new Sprite({ anchor: 0.5 }));
  private readonly pupils: Sprite;
  private readonly sight: Sprite;
  private readonly sign: Sprite;
  private readonly price = this.addChild(new Container());
  private readonly tag = this.price.addChild(new Sprite({ anchor: 0.5 }));
  private readonly digits = [0, 1, 2].map(() => this.price.addChild(new Sprite({ anchor: 0.5 })));
  /** These follow the colony's own values, so that a merge is a glide and not a jump. */
  private bearing = 0;
  private ripe = 0;
  /** Seconds since it was first drawn. */
  private age = 0;

  constructor(private readonly stage: Stage) {
    super();
    const { faces, sight, tag, warningSign } = stage.textures;
    this.pupils = this.head.addChild(new Sprite(faces.pupils));
    this.sight = this.head.addChild(new Sprite(sight));
    this.tag.texture = tag;
    this.sign = this.addChild(new Sprite(warningSign));
  }

  attach(colony: Entity, world: ReadonlyWorld): void {
    const { id, angle } = world.get(colony, Colony);
    this.body.texture = this.stage.textures.strains[strainOf(id)].leader;
    this.age = 0;
    this.bearing = angle;
    this.ripe = ripeness(world, colony);
  }

  update(colony: Entity, world: ReadonlyWorld, frame: Frame): void {
    const { id, angle } = world.get(colony, Colony);
    const time = motion(this.stage, frame.time);
    this.age += frame.dt;
    this.bearing += damp(0, shortestWay(this.bearing, angle), 8, frame.dt);
    this.ripe = damp(this.ripe, ripeness(world, colony), 8, frame.dt);
    this.position.copyFrom(polar(this.bearing, DISH_RADIUS - 17 - thickness(this.ripe) * 0.5));

    // Among rivals a colony sprouts at any time. One that has grown is being seen after a seek.
    const sprouted = this.ripe > YOUNG ? 1 : this.age;
    const sinceEntrance = world.players === 1 ? world.time - id * ENTRANCE_GAP : sprouted;
    const entrance = clamp(sinceEntrance / 0.15, 0.4, 1);
    const swell = 0.2 * urgency(world, colony) * throb(time);
    this.head.scale.set((0.88 + 0.42 * this.ripe) * entrance * (1 + swell));
    this.body.rotation = id + 0.3 * Math.sin(time * 1.3 + id);
    this.showMood(colony, world, time);
    this.showPrice(world.store(Worth).points[colony]);
  }

  private showMood(colony: Entity, world: ReadonlyWorld, time: number): void {
    const { faces } = this.stage.textures;
    const aims = this.stage.localPlayers.map((player) => world.inputOf(player).point(actions.aim));
    const threat = aims.find((each) => colonyAt(world, each) === colony);
    const isTarget = threat !== undefined;
    const aim = threat ?? aims[0];
    const isWarned = world.has(colony, Warning);
    this.face.texture = isWarned ? faces.furious : isTarget ? faces.scared : faces.smug;
    this.pupils.position.copyFrom(polar(Math.atan2(aim.y - this.y, aim.x - this.x), 2.6));
    this.sight.visible = isTarget;
    this.sight.rotation = time;
    this.sign.visible = isWarned;
    this.sign.position.copyFrom(polar(this.bearing, -46 - 18 * this.ripe));
    this.sign.scale.set(1 + 0.2 * throb(time));
  }

  private showPrice(points: number): void {
    const text = points > 0 ? `${points}` : '';
    this.tag.visible = points > 0;
    this.tag.scale.x = text.length > 2 ? 1.3 : 1;
    this.digits.forEach((sprite, place) => {
      sprite.visible = place < text.length;
      if (sprite.visible) sprite.texture = this.stage.textures.digits[Number(text[place])];
      sprite.x = (place - (text.length - 1) / 2) * DIGIT_WIDTH;
    });
    const { x, y } = polar(this.bearing, TAG_RADIUS);
    this.price.position.set(x - this.x, y - this.y);
  }
}

/** Gives each colony a leader, and threads on the agar beneath it. */
export function showLeaders(stage: Stage): void {
  bindView(stage, Colony, {
    layer: 'leaders',
    follow: false,
    create: () => new Leader(stage),
    attach: (leader, colony, world) => leader.attach(colony, world),
    update: (leader, colony, world, frame) => leader.update(colony, world, frame),
  });
  bindView(stage, Colony, {
    layer: 'auras',
    follow: false,
    create: () => new Sprite(stage.textures.strains[0].swarm),
    update(swarm, colony, world, { time }) {
      const { id, angle } = world.get(colony, Colony);
      swarm.texture = stage.textures.strains[strainOf(id)].swarm;
      swarm.position.copyFrom(polar(angle, DISH_RADIUS - 25));
      swarm.rotation = angle + Math.PI + sway(stage, 0.05, time * 1.1 + id);
      swarm.scale.set(0.5 + 0.75 * ripeness(world, colony));
    },
  });
}
