import type { MenuControl, MenuEntry, MenuItem, Page } from '../api/page';
import type { Shell } from '../api/shell';
import { noteOf, withEnglish } from '../languages/speech';
import { creditsPage } from './credits';
import { howToPlayEntry, listOf } from './entries';
import { keysPage } from './keys';

function fullScreenToggle({ element, words, note, refresh }: Shell): MenuControl<boolean> {
  return {
    id: 'full-screen',
    label: words('options.fullScreen'),
    value: document.fullscreenElement === element,
    onChange(isOn): void {
      (isOn ? element.requestFullscreen() : document.exitFullscreen()).catch(() => {
        refresh();
        note(words('options.fullScreenRefused'));
      });
    },
  };
}

function languageSelector(shell: Shell): MenuControl<string> | undefined {
  const languages = withEnglish(shell.options.languages);
  if (languages.length === 1) return undefined;
  return {
    id: 'language',
    label: shell.words('options.language'),
    value: shell.settings.language,
    choices: Object.fromEntries(languages.map(({ code, name }) => [code, name])),
    onChange: (language) => shell.changeSettings({ language }),
  };
}

function soundAndMotion({ words, settings, changeSettings, playSound }: Shell): MenuControl[] {
  return [
    {
      id: 'music-volume',
      label: words('options.music'),
      value: settings.musicVolume,
      onChange: (musicVolume: number) => changeSettings({ musicVolume }),
    },
    {
      id: 'effects-volume',
      label: words('options.effects'),
      value: settings.effectsVolume,
      onChange(effectsVolume: number): void {
        changeSettings({ effectsVolume });
        playSound('accept');
      },
    },
    {
      id: 'mute',
      label: words('options.mute'),
      value: settings.muted,
      onChange: (muted: boolean) => changeSettings({ muted }),
    },
    {
      id: 'reduced-motion',
      label: words('options.reducedMotion'),
      value: settings.reducedMotion,
      onChange: (reducedMotion: boolean) => changeSettings({ reducedMotion }),
    },
  ];
}

function ownSettings({ options, settings, changeSettings }: Shell): MenuControl[] {
  return (options.settings ?? []).map(({ id, label, choices }) => ({
    id,
    label,
    choices,
    value: settings.own[id],
    onChange: (value) => changeSettings({ own: { [id]: value } }),
  }));
}

function optionsPage(shell: Shell): Page {
  const { words, controls, open } = shell;
  const hasKeys = controls.device !== 'touch' && controls.keySlots().length > 0;
  const items = listOf<MenuItem>(
    { ...howToPlayEntry(shell), icon: undefined },
    hasKeys && {
      id: 'keys',
      label: words('keys.title'),
      onSelect: () => open(() => keysPage(shell)),
    },
    { id: 'credits', label: words('credits'), onSelect: () => open(() => creditsPage(shell)) },
    ...soundAndMotion(shell),
    document.fullscreenEnabled && fullScreenToggle(shell),
    languageSelector(shell),
    ...ownSettings(shell),
  );
  const body = [...shell.menu('options', items), noteOf(shell.options.languages, words.code)];
  return { name: 'options', title: words('options'), body };
}

export function optionsEntry(shell: Shell): MenuEntry {
  const onSelect = (): void => shell.open(() => optionsPage(shell));
  return { id: 'options', label: shell.words('options'), onSelect };
}
