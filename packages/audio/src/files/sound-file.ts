import { SAMPLE_RATE, type Samples, type SoundSource } from '../samples/samples';

async function fetchSamples(url: string): Promise<Samples> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // An offline context needs neither a gesture nor a device, so a bad file is known at the start.
  const decoder = new OfflineAudioContext(2, 1, SAMPLE_RATE);
  const buffer = await decoder.decodeAudioData(await response.arrayBuffer()).catch(() => {
    throw new Error('it is not Ogg, MP3 or WAV sound that this browser can read');
  });
  const left = buffer.getChannelData(0);
  return { left, right: buffer.numberOfChannels > 1 ? buffer.getChannelData(1) : left.slice() };
}

/**
 * An effect or a track from an Ogg, MP3 or WAV file. Further files hold the same sound in other
 * formats, and each is fetched only if those before it fail. If all do, each is reported by name.
 */
export function soundFile(url: string, ...fallbacks: readonly string[]): SoundSource {
  return {
    isLoop: false,
    async load(): Promise<Samples> {
      const faults: string[] = [];
      let cause: unknown;
      for (const each of [url, ...fallbacks]) {
        try {
          return await fetchSamples(each);
        } catch (error) {
          const name = each.startsWith('data:') ? `${each.slice(0, 30)}...` : each;
          faults.push(`${name}: ${(error as Error).message}`);
          cause = error;
        }
      }
      throw new Error(`Can't load the sound ${faults.join('; nor ')}`, { cause });
    },
  };
}
