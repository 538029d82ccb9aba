import type { Page } from '../api/page';
import type { Credit } from '../api/presentation';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { noteOf } from '../languages/speech';

const LIBRARIES: readonly Credit[] = [
  { name: 'PixiJS', by: 'Mathew Groves, Chad Engler', licence: 'MIT' },
  { name: 'PixiJS Sound', by: 'Matt Karl', licence: 'MIT' },
  { name: 'bitECS', by: 'Nathaniel Martin', licence: 'MPL-2.0' },
  { name: 'pure-rand', by: 'Nicolas Dubien', licence: 'MIT' },
  { name: 'Valibot', by: 'Fabian Hiller', licence: 'MIT' },
  { name: 'devalue', by: 'Rich Harris', licence: 'MIT' },
  { name: 'fflate', by: 'Arjun Barrett', licence: 'MIT' },
  { name: 'idb-keyval', by: 'Jake Archibald', licence: 'Apache-2.0' },
];

export function creditsPage({ options, words }: Shell): Page {
  const playhead = { name: 'Playhead', by: words('credits.playhead'), licence: 'MIT' };
  const entries = [...(options.credits ?? []), playhead, ...LIBRARIES].map(
    ({ name, by, licence }) =>
      element('li', 'entry', [
        element('span', '', [words.text(name), element('small', '', [words.text(by)])]),
        element('small', '', [licence]),
      ]),
  );
  const body = [noteOf(options.languages, words.code), element('ul', 'rows', entries)];
  return { name: 'credits', title: words('credits'), body };
}
