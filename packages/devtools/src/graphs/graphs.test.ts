import { Velocity } from '@playhead/core';
import { expect, test } from 'vitest';
import { playedRun } from '../../test/cart';
import { Graphs } from './graphs';

test('a pinned field is graphed over the whole run, and follows a retuning', () => {
  const run = playedRun();
  const { world } = run.sim;
  const graphs = new Graphs({ run }, { pins: [] });
  graphs.toggle({ owner: world.ref(world.first(Velocity)), group: 'Velocity', path: ['x'] });
  graphs.toggle({ owner: 'resource', group: 'Cart', path: ['noise'] });
  function extents(from, to) {
    graphs.advance(() => false);
    return graphs.all.map(({ series }) => String(series.extent(from, to)));
  }
  expect(extents(140, 160)).toEqual(['60,60', '0,1']);
  run.playhead.seek(145);
  run.playhead.retune({ speed: -5 });
  expect(extents(140, 149)).toEqual(['-5,60', '0,0']);
  // That speed crashes on tick 180, where the graphs end.
  expect(extents(180, 200)).toEqual(['undefined', 'undefined']);
  graphs.unpinEntities();
  expect(extents(150, 150)).toEqual(['1,1']);
});
