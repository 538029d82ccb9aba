import { afterEach, expect, test, vi } from 'vitest';
import { soundFile } from '../index';

afterEach(() => vi.unstubAllGlobals());

/** A browser that reads MP3 but not Ogg, and a server that has no WAV. Gives the URLs fetched. */
function useBrowser() {
  const fetched = [];
  vi.stubGlobal('fetch', async (url) => {
    fetched.push(url);
    return new Response(url, { status: url.endsWith('.wav') ? 404 : 200 });
  });
  vi.stubGlobal(
    'OfflineAudioContext',
    class {
      async decodeAudioData(bytes) {
        if (!new TextDecoder().decode(bytes).endsWith('.mp3')) throw new Error('EncodingError');
        return { numberOfChannels: 1, getChannelData: () => Float32Array.of(0.5) };
      }
    },
  );
  return fetched;
}

test('a sound falls back on its next format, and fetches no more than it needs', async () => {
  const fetched = useBrowser();
  const { left } = await soundFile('door.ogg', 'door.mp3', 'door.wav').load();
  expect([[...left], fetched]).toEqual([[0.5], ['door.ogg', 'door.mp3']]);
});

test('when no format can be read, each is named with its cause', async () => {
  useBrowser();
  await expect(soundFile('door.ogg', 'door.wav').load()).rejects.toThrow(
    /sound door.ogg: it is not .* can read; nor door.wav: the server answered 404/,
  );
});
