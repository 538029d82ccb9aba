import { execFileSync, spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { advance } from '../../../tools/e2e/harness/play.js';
import { canvasOf } from './bot-run.js';

const TICKS_A_FRAME = 2;
const WIDTH = 960;
/** H.264 with these colours plays in every browser, and `faststart` lets it begin before it has all come. */
const ENCODING = `-y -loglevel error -f image2pipe -framerate ${60 / TICKS_A_FRAME} -i -
  -vf scale=${WIDTH}:-2:out_range=tv:out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709
  -c:v libx264 -crf 33 -preset slow -tune animation -movflags +faststart`.split(/\s+/);

export const canFilm = () => !spawnSync('ffmpeg', ['-version']).error;

/** Joins stretches of the bot's runs as `STEM.mp4`, whose path it gives. `STEM.webp` is its first frame. */
export async function takeFilm(start, stretches, stem) {
  const frames = [];
  for (const { from, to, ...flags } of stretches) {
    const page = await start({ seed: 1, ...flags });
    await advance(page, from, 'bot');
    await page.evaluate(() => window.playhead.autoplay(true));
    for (let tick = from; tick < to; tick += TICKS_A_FRAME) {
      frames.push(await canvasOf(page, 'image/jpeg'));
      // The game's own loop, unlike `advance`, moves the effects on as well.
      await page.evaluate(
        (count) => Array.from({ length: count }, window.nextFrame),
        TICKS_A_FRAME,
      );
    }
    await page.close();
  }
  execFileSync('ffmpeg', [...ENCODING, `${stem}.mp4`], { input: Buffer.concat(frames) });
  await sharp(frames[0]).resize(WIDTH).webp({ quality: 76 }).toFile(`${stem}.webp`);
  return `${stem}.mp4`;
}
