import type { Translator } from '@playhead/input';
import type { Extension, Hooks, MenuEdit } from '../api/options';
import type { MenuItem } from '../api/page';
import type { Shell } from '../api/shell';
import { HudTag } from '../hud/hud-tag';
import { extraWords } from '../languages/extra-words';
import { canRace } from './course';
import { ghostsEnglish } from './english';
import { Race } from './race';
import { ghostsSpanish } from './spanish';

function wordsOf(shell: Shell): Translator<typeof ghostsEnglish> {
  return extraWords(shell, ghostsEnglish, ghostsSpanish);
}

function menusOf(shell: Shell, race: Race): Hooks['menus'] {
  function verdict(score: number, other: number): string {
    const words = wordsOf(shell);
    if (score === other) return words('ghost.tied');
    return words(score > other ? 'ghost.won' : 'ghost.lost', { points: Math.abs(score - other) });
  }

  /** Restart would pick a new seed, and leave the ghost behind. */
  function again(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const replay = race.current?.replay;
    if (!replay) return items;
    const { outcome } = shell;
    const entry = {
      id: 'restart',
      label: wordsOf(shell)('ghost.again'),
      detail: outcome && verdict(outcome.status.score, replay.status.score),
      onSelect: () => race.playOn(replay),
    };
    return items.map((item) => (item.id === entry.id ? entry : item));
  }

  return {
    title(items): ReturnType<MenuEdit> {
      const { best } = race;
      const label = wordsOf(shell)('ghost.raceBest');
      const entry = best && { id: 'race-best', label, onSelect: () => race.againstOwn(best) };
      return items.flatMap((item) => (item.id === 'options' ? [entry, item] : [item]));
    },
    pause: again,
    ending: again,
    viewer(items): ReturnType<MenuEdit> {
      const { replay, name } = shell.playback ?? {};
      if (!replay || !canRace(shell.game, replay)) return items;
      const label = wordsOf(shell)('ghost.race');
      return [{ id: 'race', label, onSelect: () => race.against(replay, name) }, ...items];
    },
    options: (items) => [
      ...items,
      {
        id: 'show-ghost',
        label: wordsOf(shell)('ghost.show'),
        value: race.showsOwn.read(),
        onChange: (isOn) => race.showsOwn.update(() => isOn === true),
      },
    ],
  };
}

/**
 * Lets the player race their best run, or any replay that they watch. List it in `extensions`, and
 * draw the ghost with `addGhost`.
 */
export function ghosts(): Extension {
  return (shell) => {
    const race = new Race(shell);
    const tag = new HudTag(shell, 'ghost');
    let spoken = { by: shell.words, words: wordsOf(shell) };

    function onFrame(): void {
      race.keepUp();
      if (spoken.by !== shell.words) spoken = { by: shell.words, words: wordsOf(shell) };
      const { words } = spoken;
      if (race.current?.isLost) {
        race.drop();
        shell.note(words('ghost.diverged'));
      }
      const { current, rival } = race;
      const name = rival ? (rival.name ?? words('ghost.unnamed')) : words('ghost.own');
      if (!current || !shell.ghost) tag.hide();
      else tag.show(name, words.text(current.sim.status().score));
    }

    return {
      menus: menusOf(shell, race),
      onPlay: () => race.meet(),
      onTick: () => race.keepUp(),
      onFrame,
      onEnd: (outcome) => race.keep(outcome),
    };
  };
}
