import type { Extension, Hooks, MenuEdit } from '../api/options';
import type { MenuEntry } from '../api/page';
import type { Shell } from '../api/shell';
import { JoinScreen } from './join-screen';
import { firstVacancy, type Lineup, resized } from './lineup';
import { localStyles } from './local-styles';
import { type LocalPlayOptions, Party } from './party';
import { localWords } from './words';

/** Whether the run on screen has several players, who are all here. */
function isShared({ sim, roster }: Shell): boolean {
  return sim.world.players > 1 && roster.every(({ isLocal = true }) => isLocal);
}

/** A phone with no gamepad has nothing to share. */
function hasDevices({ controls }: Shell): boolean {
  return controls.device !== 'touch' || matchMedia('(any-pointer: fine)').matches;
}

function hooksOf(party: Party): Hooks {
  const { shell } = party;
  /** Who has joined for a run that has yet to start. Another hook may still call it off. */
  let joined: Lineup | undefined;

  function start(lineup: Lineup): void {
    joined = lineup;
    shell.play({ players: lineup.length });
  }

  function open(screen: JoinScreen, isSudden = false): void {
    shell.open(() => ({ ...screen.page(), isSudden }));
  }

  const playersEntry = (): MenuEntry => ({
    id: 'players',
    label: localWords(shell)('local.players'),
    onSelect: () => open(new JoinScreen(party)),
  });

  return {
    menus: {
      title(items): ReturnType<MenuEdit> {
        const after = 1 + items.findIndex(({ id }) => id === 'play');
        const entry = hasDevices(shell) && {
          id: 'play-together',
          label: localWords(shell)('local.title'),
          onSelect: () => open(new JoinScreen(party, start)),
        };
        return [...items.slice(0, after), entry, ...items.slice(after)];
      },
      pause: (items) => [...items, isShared(shell) && { ...playersEntry(), icon: 'grid' }],
      // The lone player's keys would change nothing here.
      options: (items) =>
        items.map((item) =>
          item.id === 'keys' && shell.screen === 'paused' && isShared(shell)
            ? playersEntry()
            : item,
        ),
    },
    beforeRun({ saved }): void {
      if (saved) joined = undefined;
    },
    onPlay({ sim }): void {
      if (joined) party.lineup = joined;
      joined = undefined;
      if (!isShared(shell)) party.release();
      else {
        party.listen();
        shell.roster = Array.from({ length: sim.world.players }, (_, player) => ({
          ...shell.roster[player],
          describeControls: () => party.describe(party.lineup[player] ?? null, player),
        }));
      }
    },
    input: (devices, { world }) => (isShared(shell) ? party.sample(world) : devices),
    onTick({ sim, controls }): void {
      const vacancy = firstVacancy(resized(party.lineup, sim.world.players), controls.pads);
      if (vacancy >= 0 && isShared(shell)) open(new JoinScreen(party), true);
    },
  };
}

/** Lets several people play at one screen, with gamepads and halves of the keyboard. List it in `extensions`. */
export function localPlay(options: LocalPlayOptions = {}): Extension {
  return (shell) => {
    if ((shell.game.players?.max ?? 1) < 2) {
      throw new Error(
        'localPlay needs a game for several players: give it `players: { min, max }`',
      );
    }
    const party = new Party(shell, options);
    // A wrong slot id in the options throws now, and not when somebody first wants to join.
    party.controlsOf('leftKeys');
    party.release();
    shell.addStyles(localStyles);
    shell.controls.onDeviceChange((device) => {
      const isMissing = !shell.element.querySelector('[data-id=play-together]');
      if (device === 'gamepad' && shell.screen === 'title' && isMissing) shell.refresh();
    });
    return hooksOf(party);
  };
}
