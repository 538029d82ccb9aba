import { createAudio, type GameAudio } from '@playhead/audio';
import { type Controls, createControls, defineBindings } from '@playhead/input';
import { createRenderer, type Renderer } from '@playhead/render';
import type { Presentation } from '../api/presentation';
import type { Preferences } from '../storage/preferences';
import { loadFont } from '../theme/theme';
import type { Flags } from './flags';
import type { Layout } from './layout';

/** What a game is seen, heard and worked through. */
export interface Devices {
  readonly renderer: Renderer;
  readonly controls: Controls;
  readonly audio: GameAudio;
}

async function loadLogo(url: string | undefined): Promise<void> {
  if (!url) return;
  const image = new Image();
  image.src = url;
  await image.decode().catch((cause: unknown) => {
    throw new Error(`Could not load the logo ${url.slice(0, 200)}`, { cause });
  });
}

/** Loads the art and opens the devices, which close when the layout's signal aborts. */
export async function openDevices(
  options: Presentation,
  { root, field, menuInput, notes, signal }: Layout,
  flags: Flags,
  preferences: Preferences,
  onProgress: (share: number) => void,
): Promise<Devices> {
  // The font comes first, since textures may be drawn with it.
  await Promise.all([loadFont(options.theme ?? {}, signal), loadLogo(options.logo)]);
  signal.throwIfAborted();
  onProgress(0.2);
  const renderer = await createRenderer(options.scene, {
    parent: field,
    preference: flags.renderer,
    onProgress: (share) => onProgress(0.2 + 0.8 * share),
  });
  if (signal.aborted) renderer.destroy();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => renderer.destroy());

  const controls = createControls(options.bindings ?? defineBindings({}, {}), {
    element: root,
    surface: field,
    toWorld: (x, y) => renderer.toWorld(x, y),
    overrides: preferences.settings.keys,
  });
  signal.addEventListener('abort', () => controls.destroy());
  controls.enabled = false;

  const audio = createAudio(options.sound, {
    element: root,
    onError: ({ message }) => notes.show(message),
  });
  signal.addEventListener('abort', () => audio.destroy());
  controls.onDeviceChange((device) => device === 'gamepad' && audio.unlock());
  menuInput.onFeedback = (kind) => audio.playInterface(kind);
  return { renderer, controls, audio };
}
