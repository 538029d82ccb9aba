import type { MenuEntry, Page } from '../api/page';
import type { Shell } from '../api/shell';
import { heading } from '../dom/widgets';
import { menuElements } from '../menus/items';
import { howToPlayEntry, levelSelectEntry, listOf, mainMenuEntry, restartEntry } from './entries';
import { optionsEntry } from './options';

export function pausePage(shell: Shell): Page {
  const { words, resume } = shell;
  const items = listOf<MenuEntry>(
    { id: 'resume', label: words('resume'), onSelect: resume },
    restartEntry(shell),
    levelSelectEntry(shell),
    mainMenuEntry(shell),
    { ...optionsEntry(shell), icon: 'sliders' },
    howToPlayEntry(shell),
  );
  const { main, lesser } = menuElements(shell.menu('pause', items), words);
  const title = words('paused');
  return { name: 'pause', title, onBack: resume, layout: [heading(title), main, lesser] };
}
