import { element } from '../dom/element';
import { button, slider, toggle } from '../dom/widgets';
import type { Equipment } from '../session/session';
import { creditsPage } from './credits';
import { howToPlayPage } from './how-to-play';
import { keysPage } from './keys';
import { type Page, subPage } from './page';

function fullScreenToggle({ outer, notes }: Equipment): HTMLElement {
  const isFull = (): boolean => document.fullscreenElement === outer;
  const reflect = (): void => row.setAttribute('aria-pressed', String(isFull()));
  const row = toggle('Full Screen', isFull(), (isOn) => {
    (isOn ? outer.requestFullscreen() : document.exitFullscreen()).catch(() => {
      reflect();
      notes.show('The browser refused full screen. It needs a click, a tap or a key.');
    });
  });
  outer.onfullscreenchange = reflect;
  return row;
}

export function optionsPage(kit: Equipment): Page {
  const { menus, preferences, controls } = kit;
  const { muted, musicVolume, effectsVolume } = preferences.settings;
  const hasKeys = controls.device !== 'touch' && controls.keySlots().length > 0;
  const body = [
    element('div', 'links', [
      button('How to Play', () => menus.open(howToPlayPage(kit))),
      hasKeys && button('Change Keys', () => menus.open(keysPage(kit))),
      button('Credits', () => menus.open(creditsPage(kit))),
    ]),
    element('div', 'rows', [
      slider('Music volume', musicVolume, (value) => preferences.change({ musicVolume: value })),
      slider('Effects volume', effectsVolume, (value) =>
        preferences.change({ effectsVolume: value }),
      ),
      toggle('Mute Sound', muted, (isOn) => preferences.change({ muted: isOn })),
      toggle('Reduced Motion', preferences.isMotionReduced, (isOn) =>
        preferences.change({ reducedMotion: isOn }),
      ),
      document.fullscreenEnabled && fullScreenToggle(kit),
    ]),
  ];
  return subPage('options', 'Options', body, menus.back);
}
