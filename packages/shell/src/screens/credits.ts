import { element } from '../dom/element';
import type { Credit } from '../mount/options';
import type { Equipment } from '../session/session';
import { type Page, subPage } from './page';

const LIBRARIES: readonly Credit[] = [
  { name: 'Playhead', by: 'the Playhead contributors', licence: 'MIT' },
  { name: 'PixiJS', by: 'Mathew Groves and Chad Engler', licence: 'MIT' },
  { name: 'PixiJS Sound', by: 'Matt Karl', licence: 'MIT' },
  { name: 'bitECS', by: 'Nathaniel Martin', licence: 'MPL-2.0' },
  { name: 'pure-rand', by: 'Nicolas Dubien', licence: 'MIT' },
  { name: 'Valibot', by: 'Fabian Hiller', licence: 'MIT' },
];

export function creditsPage({ options, menus }: Equipment): Page {
  const entries = [...(options.credits ?? []), ...LIBRARIES].map(({ name, by, licence }) =>
    element('li', 'entry', [
      element('span', '', [name, element('small', '', [by])]),
      element('small', '', [licence]),
    ]),
  );
  return subPage('credits', 'Credits', [element('ul', 'rows', entries)], menus.back);
}
