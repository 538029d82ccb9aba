import { inputEnglish } from '@playhead/input';
import type { Settings } from '../api/shell';
import type { Services } from './context';

/** Keeps the devices up with the settings. It answers with the function that mutes from outside. */
export function applySettings(services: Services): (isMuted: boolean) => void {
  const { options, preferences, speech, audio, renderer, controls, root, pages } = services;
  let isSilenced = false;
  let before: Settings | undefined;
  preferences.watch((settings) => {
    const { musicVolume, effectsVolume, reducedMotion, language, own } = settings;
    const last = before;
    before = settings;
    audio.set({ muted: settings.muted || isSilenced, musicVolume, effectsVolume });
    renderer.reducedMotion = reducedMotion;
    root.toggleAttribute('data-reduced-motion', reducedMotion);
    if (language !== last?.language) {
      controls.setLanguage(
        speech.language.input ?? { code: language, name: '', strings: inputEnglish },
      );
      services.label(speech.words);
      if (last) pages.refresh();
    }
    for (const setting of options.settings ?? []) {
      if (own[setting.id] !== last?.own[setting.id]) setting.onChange?.(own[setting.id]);
    }
  });
  return (isMuted) => {
    isSilenced = isMuted;
    audio.set({ muted: preferences.settings.muted || isSilenced });
  };
}
