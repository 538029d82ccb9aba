import type { Translator } from '@playhead/input';
import type { Hooks, MenuEdit } from '../api/options';
import type { MenuItem } from '../api/page';
import type { Shell } from '../api/shell';
import { HudTag } from '../hud/hud-tag';
import { extraWords } from '../languages/extra-words';
import { canRace } from './course';
import { ghostsEnglish } from './english';
import type { Race } from './race';
import { ghostsSpanish } from './spanish';

/** The race of each game that lists `ghosts`, for the boards to share. */
export const races: WeakMap<Shell, Race> = new WeakMap();

export function ghostWords(shell: Shell): Translator<typeof ghostsEnglish> {
  return extraWords(shell, ghostsEnglish, ghostsSpanish);
}

/** What any race needs: a ghost kept in step, its score in the HUD, and ways to start and repeat it. */
export function racingHooks(shell: Shell, race: Race): Hooks {
  const tag = new HudTag(shell, 'ghost');
  let spoken = { by: shell.words, words: ghostWords(shell) };

  function verdict(score: number, other: number): string {
    const words = ghostWords(shell);
    if (score === other) return words('ghost.tied');
    return words(score > other ? 'ghost.won' : 'ghost.lost', { points: Math.abs(score - other) });
  }

  /** Restart would pick a new seed, and leave the ghost behind. */
  function again(items: readonly MenuItem[]): readonly MenuItem[] {
    const replay = race.current?.replay;
    if (!replay) return items;
    const { outcome } = shell;
    const entry = {
      id: 'restart',
      label: ghostWords(shell)('ghost.again'),
      detail: outcome?.isFair ? verdict(outcome.status.score, replay.status.score) : undefined,
      onSelect: () => race.playOn(replay),
    };
    return items.map((item) => (item.id === entry.id ? entry : item));
  }

  function viewer(items: readonly MenuItem[]): ReturnType<MenuEdit> {
    const { replay, name } = shell.playback ?? {};
    if (!replay || !canRace(shell.game, replay)) return items;
    const label = ghostWords(shell)('ghost.race');
    return [{ id: 'race', label, onSelect: () => race.against(replay, name) }, ...items];
  }

  function onFrame(): void {
    race.keepUp();
    if (spoken.by !== shell.words) spoken = { by: shell.words, words: ghostWords(shell) };
    const { words } = spoken;
    if (race.current?.isLost) {
      race.drop();
      shell.note(words('ghost.diverged'));
    }
    const { current, rival } = race;
    if (!current || !shell.ghost) tag.hide();
    else {
      const name = rival ? (rival.name ?? words('ghost.unnamed')) : words('ghost.own');
      tag.show(name, words.text(current.sim.status().score));
    }
  }

  return {
    menus: { pause: again, ending: again, viewer },
    onPlay: () => race.meet(),
    onTick: () => race.keepUp(),
    onFrame,
  };
}
