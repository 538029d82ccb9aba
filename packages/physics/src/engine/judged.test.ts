// Each scene runs in Playhead and in planck, and is held to the formula where there is one.

import { expect, test } from 'vitest';
import { judge, ours } from '../../test/judge';

const both = (scene) => [scene(ours()), scene(judge())];
const off = (a, b) => Math.abs(a - b);
const floor = (scene) => scene.add({ kind: 'static', y: 50, width: 8000, height: 100 });

/** The widest gap between links of 20 that are pinned end to end. */
function widestGap(scene, links) {
  const ends = links.map(scene.read).map(({ x, y, angle }) => {
    return [-10, 10].map((arm) => [x + arm * Math.cos(angle), y + arm * Math.sin(angle)]);
  });
  const gaps = ends.slice(1).map(([[x, y]], i) => Math.hypot(x - ends[i][1][0], y - ends[i][1][1]));
  return Math.max(...gaps);
}

test.each([1, 100])(
  'a chain of 15 links, the last %i times as heavy, stretches under 2% and no more than in planck',
  (density) => {
    const [mine, theirs] = both((scene) => {
      const links = [];
      for (let i = 0; i < 15; i++) {
        const weight = { density: i === 14 ? density : 1 };
        links.push(scene.add({ x: 20 * i + 10, width: 20, height: 5, ...weight }));
        scene.pin(links[i], { x: 20 * i, y: 0 }, links[i - 1]);
      }
      const ticks = Array.from({ length: 150 }, () => {
        scene.step();
        return { ...scene.read(links[14]), gap: widestGap(scene, links) };
      });
      const reach = Math.max(...ticks.map(({ x, y }) => Math.hypot(x, y) + 10));
      return { reach, gap: Math.max(...ticks.map(({ gap }) => gap)), early: ticks[39] };
    });
    expect(mine.reach).toBeLessThan(Math.min(306, theirs.reach));
    expect(mine.gap).toBeLessThan(1);
    // The paths may differ by as much as planck's chain stretches.
    const apart = Math.hypot(mine.early.x - theirs.early.x, mine.early.y - theirs.early.y);
    expect(apart).toBeLessThan(2 + theirs.reach - 300);
  },
);

test('a bridge under a crate 13 times as heavy as a plank sags to within 2 units of planck', () => {
  const [mine, theirs] = both((scene) => {
    const at = (i) => ({
      x: 20 * Math.cos(0.2) * i,
      y: 20 * Math.sin(0.2) * (10 - Math.abs(10 - i)),
    });
    const planks = [];
    for (let i = 0; i < 20; i++) {
      planks.push(scene.add({ ...at(i + 0.5), angle: i < 10 ? 0.2 : -0.2, width: 20, height: 6 }));
      scene.pin(planks[i], at(i), planks[i - 1]);
    }
    scene.pin(planks[19], at(20));
    const crate = scene.add({ x: at(10).x, width: 40, height: 40 });
    scene.step(90);
    // It still bobs, so this is its mean height over a second.
    let y = 0;
    for (let tick = 0; tick < 60; tick++) {
      scene.step();
      y += scene.read(crate).y / 60;
    }
    return { y, gap: widestGap(scene, planks) };
  });
  expect(off(mine.y, theirs.y)).toBeLessThan(2);
  expect(mine.gap).toBeLessThan(0.25);
});

test('the top of a tower of 20 stays within 1.5 units of its place, and of planck sideways', () => {
  const [mine, theirs] = both((scene) => {
    floor(scene);
    const boxes = Array.from({ length: 20 }, (_, i) =>
      scene.add({ x: (i % 2) * 2, y: -20 - 40 * i, width: 40, height: 40 }),
    );
    scene.step(200);
    return scene.read(boxes[19]);
  });
  expect(Math.hypot(mine.x - 2, mine.y + 780)).toBeLessThan(1.5);
  expect(off(mine.x, theirs.x)).toBeLessThan(1.5);
});

function heavyOnLight(scene, density, drop) {
  floor(scene);
  const light = scene.add({ y: -20, width: 40, height: 40 });
  const heavy = scene.add({ x: 3, y: -60 - drop, width: 40, height: 40, density });
  scene.step(180);
  return { light: scene.read(light), heavy: scene.read(heavy) };
}

test.each([10, 50, 100])('a box rests on one %i times lighter, as in planck', (ratio) => {
  const [mine, theirs] = both((scene) => heavyOnLight(scene, ratio, 0));
  expect(off(mine.light.x, theirs.light.x)).toBeLessThan(0.5);
  expect(off(mine.heavy.x, theirs.heavy.x)).toBeLessThan(0.5);
  expect(off(mine.heavy.y, -60)).toBeLessThan(1);
});

test.each([
  [100, 100],
  [200, 0],
])('a box %i times heavier, from %i units up, squeezes nothing out', (ratio, drop) => {
  const { light, heavy } = heavyOnLight(ours(), ratio, drop);
  expect(Math.abs(light.x)).toBeLessThan(1);
  expect(Math.hypot(heavy.x - 3, heavy.y + 60)).toBeLessThan(1.5);
});

test('the top layer of a heap of 200 can be 10 times as heavy as the rest', () => {
  const scene = ours();
  floor(scene);
  const boxes = Array.from({ length: 200 }, (_, i) => {
    const row = Math.floor(i / 40);
    const place = { x: 21 * ((i % 40) + row / 2), y: -10 - 20 * row };
    return {
      place,
      box: scene.add({ ...place, width: 20, height: 20, density: row === 4 ? 10 : 1 }),
    };
  });
  scene.step(90);
  // The ends overhang, so only the middle is held to its place.
  for (const { place, box } of boxes.filter(({ place }) => off(place.x, 400) < 200)) {
    const { x, y } = scene.read(box);
    expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(1);
  }
});

/** How far a body goes in a second down a slope. */
function wayDown(scene, degrees, shape) {
  const angle = (degrees * Math.PI) / 180;
  scene.add({ kind: 'static', angle, width: 4000, height: 20 });
  const start = { x: 20 * Math.sin(angle), y: -20 * Math.cos(angle) };
  const body = scene.add({ ...start, angle, ...shape });
  scene.step(60);
  const { x, y } = scene.read(body);
  return (x - start.x) * Math.cos(angle) + (y - start.y) * Math.sin(angle);
}

test.each([10, 25, 30, 45])('a box on a slope of %i° holds or slides by the formula', (degrees) => {
  const [mine, theirs] = both((scene) => wayDown(scene, degrees, { width: 40, height: 20 }));
  const angle = (degrees * Math.PI) / 180;
  const expected = Math.max(0, 500 * (Math.sin(angle) - 0.5 * Math.cos(angle)));
  expect(off(mine, expected)).toBeLessThan(0.1 + expected / 100);
  expect(off(mine, theirs)).toBeLessThan(0.1 + expected / 100);
});

test('a ball rolls down a slope at two thirds of the pull, within 1%', () => {
  const [mine, theirs] = both((scene) => wayDown(scene, 30, { radius: 10 }));
  expect(off(mine / (500 / 3), 1)).toBeLessThan(0.01);
  expect(off(mine / theirs, 1)).toBeLessThan(0.01);
});

test.each([
  [1, 1400, 100],
  [0.8, 45, 60],
  [0.5, 45, 50],
])('a ball with a bounce of %d rises by the formula, within 1%', (bounce, wait, watch) => {
  const [mine, theirs] = both((scene) => {
    floor(scene);
    const ball = scene.add({ y: -210, radius: 10, bounce });
    scene.step(wait);
    const heights = Array.from({ length: watch }, () => {
      scene.step();
      return -scene.read(ball).y - 10;
    });
    return Math.max(...heights);
  });
  expect(off(mine / (200 * bounce * bounce), 1)).toBeLessThan(0.01);
  expect(off(mine / theirs, 1)).toBeLessThan(0.02);
});

test('a car drives over a chain of hills as far as in planck, within 1%', () => {
  const [mine, theirs] = both((scene) => {
    const points = Array.from({ length: 100 }, (_, i) => ({
      x: 25 * i - 200,
      y: i < 16 ? 0 : 20 * Math.cos((i - 16) / 4) - 20,
    }));
    scene.add({ kind: 'static', friction: 1, points });
    const car = scene.add({ y: -35, width: 100, height: 20 });
    for (const x of [-35, 35]) {
      const tyre = scene.add({ x, y: -15, radius: 15, friction: 1 });
      scene.wheel(tyre, car, { speed: 20, maxForce: 2e7 });
    }
    scene.step(400);
    return scene.read(car);
  });
  expect(mine.x).toBeGreaterThan(1500);
  expect(off(mine.x / theirs.x, 1)).toBeLessThan(0.01);
  expect(off(mine.y, theirs.y)).toBeLessThan(3);
  expect(off(mine.angle, theirs.angle)).toBeLessThan(0.05);
});
