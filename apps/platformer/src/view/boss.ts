import { type Entity, Health, type ReadonlyWorld } from '@playhead/core';
import { bindView, createFlash, sway } from '@playhead/render';
import { Container, Graphics } from 'pixi.js';
import { BOSS_SIZE } from '../sim/aliens/saucer';
import { isInGround } from '../sim/aliens/shots';
import { Boss, caveOf } from '../sim/components';
import { BossHit } from '../sim/events';
import { TILE } from '../sim/tuning';
import type { Stage } from './art/art';
import { INK } from './art/grid';
import { createSprite, show } from './sprites';

const PIP = { width: 7, height: 3, y: -28 };

/** The saucer, with its health over it, and under it the beam that shows where it will crash. */
class SaucerView extends Container {
  private readonly marks = this.addChild(new Graphics());
  private readonly hull = this.addChild(createSprite());
  private readonly pointer = this.addChild(createSprite());
  private drawn = '';

  update(stage: Stage, boss: Entity, world: ReadonlyWorld, time: number): void {
    const { mood } = world.get(boss, Boss);
    const isAngry = mood === 'warning' || mood === 'slam';
    const isDazed = mood === 'dazed';
    show(this.hull, stage.textures.saucer()[isDazed ? 3 : isAngry ? 2 : Math.floor(time * 4) % 2]);
    this.hull.x = mood === 'warning' ? sway(stage, 1.5, time * 60) : 0;
    this.hull.y = isDazed || isAngry ? 0 : sway(stage, 1.5, time * 4);
    show(this.pointer, stage.textures.gear.pointer()[0]);
    this.pointer.visible = isDazed;
    this.pointer.y = PIP.y - 5 + sway(stage, 2, time * 9);
    const { current, max } = world.get(boss, Health);
    const key = `${mood} ${current} ${max}`;
    if (key === this.drawn) return;
    this.drawn = key;
    this.marks.clear();
    if (mood === 'warning') this.drawBeam(world);
    const left = Math.round((-max * PIP.width) / 2);
    this.marks.rect(left - 1, PIP.y - 1, max * PIP.width + 1, PIP.height + 2).fill(INK);
    for (let pip = 0; pip < max; pip++) {
      this.marks.rect(left + pip * PIP.width, PIP.y, PIP.width - 1, PIP.height);
      this.marks.fill(pip < current ? '#b4e838' : '#4a4578');
    }
  }

  private drawBeam(world: ReadonlyWorld): void {
    let floor = Math.ceil(this.y / TILE) * TILE;
    while (!isInGround(caveOf(world).grid, { x: this.x, y: floor + 1 })) floor += TILE;
    const { width } = BOSS_SIZE;
    this.marks
      .rect(-width / 2, 6, width, floor - this.y - 6)
      .fill({ color: '#ffe14a', alpha: 0.3 });
    this.marks.rect(-width / 2, floor - this.y - 2, width, 2).fill('#ff3a4a');
  }
}

export function addBoss(stage: Stage): void {
  const flash = createFlash(stage);
  stage.on(BossHit, ({ boss, isBeaten }) => isBeaten || flash.start(boss));
  bindView(stage, Boss, {
    layer: 'trail',
    flash,
    create: () => new SaucerView(),
    update: (view, boss, world, { time }) => view.update(stage, boss, world, time),
  });
}
