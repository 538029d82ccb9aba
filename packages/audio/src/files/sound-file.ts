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

/** An effect or a track from an Ogg, MP3 or WAV file. One that can't be read is reported by name. */
export function soundFile(url: string): SoundSource {
  const name = url.startsWith('data:') ? `${url.slice(0, 30)}...` : url;
  return {
    isLoop: false,
    load: () =>
      fetchSamples(url).catch((cause: Error) => {
        throw new Error(`Can't load the sound ${name}: ${cause.message}`, { cause });
      }),
  };
}
