import type { GameAudio } from '@playhead/audio';
import { type Controls, createControls, defineBindings } from '@playhead/input';
import type { Renderer } from '@playhead/render';
import type { Presentation } from '../api/presentation';
import { element } from '../dom/element';
import type { Preferences } from '../storage/preferences';
import { loadFont } from '../theme/theme';
import type { Flags } from './flags';
import { type Layout, pageSetting } from './layout';
import { Picture } from './picture';
import { Speakers } from './speakers';

/** What a game is seen, heard and worked through. */
export interface Devices {
  readonly renderer: Picture;
  readonly controls: Controls;
  readonly audio: Speakers;
  /** Resolves once the picture and the sound have come, which may be after the title. */
  readonly loaded: Promise<unknown>;
  /** Resolves once the first screen has what it needs of them. */
  readonly presentable: Promise<unknown>;
}

const LONGEST_PAINT_MILLISECONDS = 1000;

async function loadLogo(url: string | undefined): Promise<void> {
  if (!url) return;
  const image = new Image();
  image.src = url;
  await image.decode().catch((cause: unknown) => {
    throw new Error(`Could not load the logo ${url.slice(0, 200)}`, { cause });
  });
}

async function loadAudio(
  { sound }: Presentation,
  { root, notes, signal }: Layout,
): Promise<GameAudio> {
  const [{ createAudio }, design] = await Promise.all([
    import('./open-audio'),
    typeof sound === 'function' ? sound() : sound,
  ]);
  signal.throwIfAborted();
  const audio = createAudio(design, {
    element: root,
    onError: ({ message }) => notes.show(message),
  });
  signal.addEventListener('abort', () => audio.destroy());
  return audio;
}

/** Fetches the scene and the code that draws it, and loads its textures once `ready` resolves. */
async function loadRenderer(
  { scene }: Presentation,
  { field, signal }: Layout,
  flags: Flags,
  ready: Promise<unknown>,
  onProgress: (share: number) => void,
): Promise<Renderer> {
  const [{ createRenderer }, loaded] = await Promise.all([
    import('./open-renderer'),
    typeof scene === 'function' ? scene() : scene,
    ready,
  ]);
  signal.throwIfAborted();
  onProgress(0.2);
  const renderer = await createRenderer(loaded, {
    parent: field,
    preference: flags.renderer,
    onProgress: (share) => onProgress(0.2 + 0.8 * share),
  });
  // Chromium hands a new worker its first messages in a task of this thread. Left until after the
  // first frame, which is a long one, the sound's worker would sit idle through it.
  await new Promise((resolve) => setTimeout(resolve));
  if (signal.aborted) renderer.destroy();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => renderer.destroy());
  return renderer;
}

/** Whether the title shows before the picture. The single file has no download to wait for. */
function isTitleFirst({ scene }: Presentation, { play, debug }: Flags): boolean {
  return typeof scene === 'function' && !play && !debug && pageSetting('offline') === undefined;
}

/** Resolves once the next frame is on screen. A hidden tab gets no frames, and loads all the same. */
function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAINT_MILLISECONDS);
  });
}

/** Shows that the picture is on its way, for a player who starts a run before it has come. */
function showWait(field: HTMLElement, loaded: Promise<unknown>): void {
  const sign = field.appendChild(element('div', 'wait'));
  field.toggleAttribute('data-late', true);
  const remove = (): void => sign.remove();
  loaded.then(remove, remove);
}

/** Starts loading the art and opens the devices, which close when the layout's signal aborts. */
export async function openDevices(
  options: Presentation,
  layout: Layout,
  flags: Flags,
  preferences: Preferences,
  onProgress: (share: number) => void,
): Promise<Devices> {
  const { root, field, menuInput, signal } = layout;
  // Textures wait for the font, since they may be drawn with it.
  const lettering = Promise.all([loadFont(options.theme ?? {}, signal), loadLogo(options.logo)]);
  const isLate = isTitleFirst(options, flags);
  // What the title needs doesn't share the line with the rest.
  if (isLate) await lettering;
  // Nor does running the rest hold up the title's first frame.
  const turn = isLate ? afterPaint() : Promise.resolve();
  // Sound comes first, so that its worker is busy while the textures are baked.
  const audio = new Speakers(turn.then(() => loadAudio(options, layout)));
  const renderer = new Picture(
    turn.then(() => loadRenderer(options, layout, flags, lettering, onProgress)),
  );
  const loaded = Promise.all([audio.loaded, renderer.loaded]);
  if (isLate) showWait(field, loaded);
  // Its failure is reported by whoever waits for it, unless the game has been unmounted by then.
  else loaded.catch(() => undefined);
  signal.throwIfAborted();

  const controls = createControls(options.bindings ?? defineBindings({}, {}), {
    element: root,
    surface: field,
    toWorld: (x, y) => renderer.toWorld(x, y),
    overrides: preferences.settings.keys,
  });
  signal.addEventListener('abort', () => controls.destroy());
  controls.enabled = false;

  controls.onDeviceChange((device) => device === 'gamepad' && audio.unlock());
  menuInput.onFeedback = (kind) => audio.playInterface(kind);
  return { renderer, controls, audio, loaded, presentable: isLate ? lettering : loaded };
}
