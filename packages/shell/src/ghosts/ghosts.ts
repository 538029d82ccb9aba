import type { Extension, MenuEdit } from '../api/options';
import { Race } from './race';
import { ghostWords, races, racingHooks } from './racing';

/**
 * Lets the player race their best run, or any replay that they watch. List it in `extensions`, and
 * draw the ghost with `addGhost`.
 */
export function ghosts(): Extension {
  return (shell) => {
    const race = new Race(shell);
    const racing = racingHooks(shell, race);
    races.set(shell, race);

    const title: MenuEdit = (items) => {
      const { best } = race;
      const label = ghostWords(shell)('ghost.raceBest');
      const entry = best && { id: 'race-best', label, onSelect: () => race.againstOwn(best) };
      return items.flatMap((item) => (item.id === 'options' ? [entry, item] : [item]));
    };
    const options: MenuEdit = (items) => [
      ...items,
      {
        id: 'show-ghost',
        label: ghostWords(shell)('ghost.show'),
        value: race.showsOwn.read(),
        onChange: (isOn) => race.showsOwn.update(() => isOn === true),
      },
    ];
    return {
      ...racing,
      menus: { ...racing.menus, title, options },
      onEnd: (outcome) => race.keep(outcome),
    };
  };
}
