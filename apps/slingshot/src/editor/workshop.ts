// The way into the editor. It is loaded when the player first needs it.

import type { Page, Shell } from '@playhead/shell';
import type { CustomLevel } from '../sim/format/level';
import { piecesOf } from '../sim/format/pieces';
import { type Draft, Drafts, STARTER } from './drafts';
import { Editing } from './editing';
import { createEditorPage } from './pages/editor-page';
import { arrivalPage, draftsPage, sharePage } from './pages/level-pages';
import { STYLES } from './pages/styles';
import {
  MOST_BYTES,
  packLevel,
  readLevelFile,
  type SharedLevel,
  unpackLevel,
} from './sharing/level-file';
import { checkProof, proveWin } from './sharing/proof';
import { explain, Refusal } from './sharing/refusal';
import { PAGES, REFUSALS } from './texts';

/** What lasts while the page is open. The latest editing keeps its history through a test. */
interface Session {
  readonly drafts: Drafts;
  editing?: Editing;
}

const sessions = new WeakMap<Shell, Session>();

function sessionOf(shell: Shell): Session {
  if (!sessions.has(shell)) {
    shell.addStyles(STYLES);
    sessions.set(shell, { drafts: new Drafts(shell) });
  }
  return sessions.get(shell) as Session;
}

/**
 * Shows a page that waits for some work, and then the page that the work gives or its refusal. Back
 * calls the work off.
 */
async function openWhenReady(
  shell: Shell,
  refusedTitle: Page['title'],
  work: (signal: AbortSignal) => Promise<() => Page>,
): Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  shell.signal.addEventListener('abort', () => stop.abort(), { signal });
  function cancel(): void {
    stop.abort();
    shell.back();
  }
  let page = (): Page => ({
    name: 'question',
    title: PAGES.checking,
    onBack: cancel,
    footer: [{ id: 'cancel', label: shell.words('back'), onSelect: cancel }],
  });
  sessionOf(shell);
  shell.open(() => page());
  page = await work(signal).catch(
    (error) => (): Page => ({ name: 'question', title: refusedTitle, body: [explain(error)] }),
  );
  if (!signal.aborted) shell.refresh();
}

function share(shell: Shell, prove: () => Promise<SharedLevel>): Promise<void> {
  return openWhenReady(shell, PAGES.cantShare, async () => {
    const shared = await prove();
    const own = location.protocol === 'file:' ? undefined : location.origin + location.pathname;
    const address = shell.options.shareUrl?.split('#')[0] ?? own;
    const link = address && address + (await packLevel(shared));
    return () => sharePage(shell, shared, link);
  });
}

function openEditor(shell: Shell, draft: Draft): void {
  const session = sessionOf(shell);
  const { drafts, editing: last } = session;
  const editing =
    last?.draft.id === draft.id ? last : new Editing(draft, (changed) => drafts.save(changed));
  editing.draft = draft;
  session.editing = editing;

  function test(): void {
    if (piecesOf(editing.level, 'grump', 'flier').length === 0) {
      shell.note(REFUSALS.noGrumps);
      return;
    }
    drafts.save(editing.draft);
    shell.play({ data: editing.level });
  }

  async function prove(): Promise<SharedLevel> {
    const { level, proof } = editing.draft;
    if (!proof) throw new Refusal('winFirst');
    await checkProof(level, proof);
    return { level, proof };
  }

  shell.open(createEditorPage(shell, editing, { test, share: () => share(shell, prove) }));
}

function openNew(shell: Shell, level: CustomLevel): void {
  try {
    openEditor(shell, sessionOf(shell).drafts.create(level));
  } catch (error) {
    shell.note(explain(error));
  }
}

function openShared(shell: Shell, read: () => Promise<SharedLevel>): Promise<void> {
  return openWhenReady(shell, PAGES.cantOpen, async (signal) => {
    const shared = await read();
    const win = await checkProof(shared.level, shared.proof, signal);
    return () => arrivalPage(shell, shared, win, () => editLevel(shell, shared.level));
  });
}

async function readFile(file: File): Promise<SharedLevel> {
  if (file.size > MOST_BYTES) throw new Refusal('tooLarge', { size: MOST_BYTES / 1000 });
  return readLevelFile(await file.text());
}

export function openDrafts(shell: Shell): void {
  const { drafts } = sessionOf(shell);
  shell.open(() =>
    draftsPage(shell, drafts.list(), {
      create: () => openNew(shell, STARTER),
      edit: (draft) => openEditor(shell, draft),
      remove: (draft) => drafts.remove(draft),
      openFile: (file) => openFile(shell, file),
    }),
  );
}

/** Leaves the run for the editor: with the level's own draft, or else with a copy. */
export function editLevel(shell: Shell, level: CustomLevel): void {
  const draft = sessionOf(shell).drafts.find(level);
  if (shell.screen !== 'title') {
    shell.showTitle();
    openDrafts(shell);
  }
  if (draft) openEditor(shell, draft);
  else openNew(shell, level);
}

export function openFile(shell: Shell, file: File): Promise<void> {
  return openShared(shell, () => readFile(file));
}

export function openLink(shell: Shell, fragment: string): Promise<void> {
  return openShared(shell, () => unpackLevel(fragment));
}

export function shareWin(shell: Shell, replay: string): Promise<void> {
  return share(shell, () => proveWin(replay));
}

/** Gives a draft the proof of its win. A win that proves nothing is explained only if it is shared. */
export async function keepWin(shell: Shell, replay: string): Promise<void> {
  const won = await proveWin(replay).catch(() => undefined);
  const { drafts, editing } = sessionOf(shell);
  const draft = won && drafts.find(won.level);
  if (!draft) return;
  const proven = { ...draft, proof: won.proof };
  drafts.save(proven);
  if (editing?.draft.id === draft.id) editing.draft = proven;
  // The maker may be back in the editor by now.
  if (shell.screen === 'title') shell.refresh();
}
