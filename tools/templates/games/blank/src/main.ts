import { Scored } from '@playhead/core';
import { defineBindings, steadyCursor } from '@playhead/input';
import { bindSprites, bindTrail, createParticles, defineScene, shape } from '@playhead/render';
import { mount } from '@playhead/shell';
import about from '../about.json';
import { createBot } from './bot';
import { game, Player, REACH, Spark } from './sim/game';

const scene = defineScene({
  size: { width: 480, height: 480 },
  background: '#1d1847',
  textures: {
    player: shape({ width: 44, height: 44, radius: 22, color: about.color, glow: 24 }),
    spark: shape({ width: 22, height: 22, radius: 11, color: '#ffd84d', glow: 18 }),
  },
  layers: ['field'],
  setup(stage): void {
    const { player, spark } = stage.textures;
    bindTrail(stage, Player, {
      layer: 'field',
      style: { width: 36, seconds: 0.3, color: about.color, alpha: 0.3 },
    });
    bindSprites(stage, Spark, { layer: 'field', texture: spark });
    bindSprites(stage, Player, { layer: 'field', texture: player });
    const dust = createParticles(stage, { layer: 'field', texture: spark, scale: [0.4, 0] });
    stage.on(Scored, ({ at }) => at && dust.burst({ ...at, count: 20, speed: [60, 260] }));
  },
});

mount(game, {
  title: about.title,
  tagline: about.tagline,
  theme: { look: 'glow', align: 'left', accent: about.color, background: '#0c0a20' },
  scene,
  bindings: defineBindings(game.actions, {
    aim: { label: 'Move', pointer: 'position', cursor: steadyCursor(420, { x: REACH, y: REACH }) },
  }),
  hud: [
    { label: 'Score', value: (status) => status.score },
    { label: 'Time', place: 'right', value: (status) => status.seconds },
  ],
  ending: () => ({ title: 'Time is up' }),
  createBot,
});
