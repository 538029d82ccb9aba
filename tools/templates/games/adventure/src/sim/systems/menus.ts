import { CANCELLED, chosen, Health, heal, scoreOf, setMode, type World } from '@playhead/core';
import { actions } from '../actions';
import { GIFTS, Hero, ITEMS, Menu, Owned, Talk } from '../components';
import { Tuning } from '../tuning';
import { isWon } from './quest';

/** Gifts come at 1, 4, 9 and so on times the first one's score. */
export function openMenus(world: World): void {
  if (!world.first(Hero) || isWon(world)) return;
  const next = GIFTS.reduce((sum, gift) => sum + world.resource(Owned)[gift], 1);
  const isDue = scoreOf(world, 0) >= world.tuning(Tuning).points.firstGift * next * next;
  if (isDue || world.input.pressed(actions.bag)) setMode(world, isDue ? Menu.gift : Menu.bag);
}

/** The first answer to the keeper's plea earns the key and a potion. Any other ends the talk. */
export function answerKeeper(world: World): void {
  const answer = chosen(world, actions.pick);
  if (answer === 0 && world.resource(Talk).line === 'plea') {
    world.resource(Talk).line = 'thanks';
    world.resource(Owned).key++;
    world.resource(Owned).potion++;
  } else if (answer !== undefined) setMode(world, Menu.closed);
}

export function takeGift(world: World): void {
  const gift = GIFTS[chosen(world, actions.pick) ?? CANCELLED];
  if (!gift) return;
  world.resource(Owned)[gift]++;
  for (const hero of gift === 'heart' ? world.query(Hero) : []) {
    world.store(Health).max[hero]++;
    heal(world, hero, Infinity);
  }
  setMode(world, Menu.closed);
}

/** A potion is kept if it would heal nothing. */
export function useItem(world: World): void {
  const cell = chosen(world, actions.pick);
  const [hero, owned] = [world.first(Hero), world.resource(Owned)];
  if (cell === CANCELLED) setMode(world, Menu.closed);
  if (!hero || cell !== ITEMS.indexOf('potion') || owned.potion === 0) return;
  if (heal(world, hero, world.tuning(Tuning).potion.hearts) > 0) owned.potion--;
}
