import { expect, test } from 'vitest';
import { game } from '../src';
import { onEmptyRoad, ROW } from './empty-road';

const NOT_NEGATIVE = 'health and ability are never below 0';
const IN_LANE = 'the sphere is in one of the lanes';

const twoRows = (distance) => ({ obstacle: { lanes: 1 }, orb: { gives: 'health', distance } });

test.each([
  ['nothing in a spent sphere on the left', { health: 0, ability: 0, lane: 0 }, []],
  ['nothing in two rows', { ...twoRows(ROW + 20), lane: 2 }, []],
  ['health below 0', { health: -1 }, [NOT_NEGATIVE]],
  ['ability below 0', { ability: -1 }, [NOT_NEGATIVE]],
  ['a sphere off the left side', { lane: -1 }, [IN_LANE]],
  ['a sphere off the right side', { lane: 3 }, [IN_LANE]],
  ['an orb beside an obstacle', twoRows(ROW), ['a row holds one thing']],
])('the invariants catch %s', (_, scene, expected) => {
  const { world } = onEmptyRoad(scene);
  expect(Object.keys(game.invariants).filter((name) => !game.invariants[name](world))).toEqual(
    expected,
  );
});
