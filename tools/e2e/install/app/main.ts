import { button, defineGame, movement, Velocity } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { bindSprites, defineScene, pixels } from '@playhead/render';
import { mount } from '@playhead/shell';

const actions = { fire: button() };
const game = defineGame({
  id: 'installed',
  actions,
  plugins: [movement()],
  setup: (world) => world.spawn(Velocity({ x: 1 })),
});

mount(game, {
  title: 'Installed',
  bindings: defineBindings(actions, { fire: { label: 'Fire', keys: ['Space'] } }),
  scene: defineScene({
    size: { width: 32, height: 18 },
    textures: { dot: pixels(['w'], { w: '#fff' }) },
    layers: ['actors'],
    setup: (stage) =>
      bindSprites(stage, Velocity, { layer: 'actors', texture: stage.textures.dot }),
  }),
});
