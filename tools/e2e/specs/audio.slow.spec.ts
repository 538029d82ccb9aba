import { expect, test, usePage } from '../harness/index.js';

const site = usePage('tools/e2e/fixtures/audio', {
  headers: { 'Content-Security-Policy': "default-src 'self'; img-src data:" },
});

// Each sound in the fixture is one tone, so what is playing can be told by its frequency.
const [TITLE, PLAYING, SECOND_TITLE, ENGINE, FILE] = [440, 880, 1760, 3000, 1200];
const hears = (page, hertz) => page.waitForFunction((hz) => speakers.level(hz) > 0.05, hertz);
const hearsNo = (page, hertz) => page.waitForFunction((hz) => speakers.level(hz) < 0.001, hertz);
const voices = (page) => page.evaluate(() => speakers.sources.size);

async function startSound(page) {
  await page.goto(site.url);
  await page.keyboard.press('Enter');
  await hears(page, TITLE);
}

test('the keyboard alone starts sound, with no autoplay warning before it', async ({ page }) => {
  const warnings = [];
  page.on('console', (line) => /AudioContext/.test(line.text()) && warnings.push(line.text()));
  await page.goto(site.url);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift');
  expect(await page.evaluate(() => speakers.contexts.length)).toBe(0);
  await page.keyboard.press('ArrowLeft');
  await hears(page, TITLE);
  expect(await page.evaluate(() => speakers.contexts.map((each) => each.wasAllowed))).toEqual([
    true,
  ]);
  expect(warnings).toEqual([]);
});

test('tracks cross-fade, and a loop sounds only in play', async ({ page }) => {
  await startSound(page);
  await page.evaluate(() => Object.assign(first, { screen: 'playing' }));
  await page.waitForFunction(
    (tones) => tones.every((hz) => speakers.level(hz) > 0.005),
    [TITLE, PLAYING],
  );
  await page.evaluate(() => Object.assign(first, { engine: 1 }));
  await hears(page, ENGINE);
  await page.evaluate(() => Object.assign(first, { screen: 'over' }));
  await page.waitForFunction(() => speakers.sources.size === 0);
});

test('an opening plays until its track is ready, which then takes over in step', async ({
  page,
}) => {
  await page.goto(`${site.url}?slow`);
  await page.keyboard.press('Enter');
  await hears(page, TITLE);
  const opening = await page.evaluateHandle(() => [...speakers.sources][0]);
  await page.evaluate(() => finishSong());
  await page.waitForFunction((old) => !speakers.sources.has(old), opening);
  const [start, whole] = await page.evaluate(
    (old) => [old, ...speakers.sources].map(({ times, buffer }) => [...times, buffer.duration]),
    opening,
  );
  expect([start[2], whole[2]]).toEqual([5, 20]);
  expect(whole[1]).toBeCloseTo((whole[0] - start[0]) % 5, 6);
});

test('a track left while the player is away stays stopped', async ({ page }) => {
  await startSound(page);
  await page.evaluate(() => {
    Object.assign(first, { isHidden: true, screen: 'playing' }).audio.suspended = true;
    dispatchEvent(new Event('blur'));
  });
  await hearsNo(page, TITLE);
  const oldTrackPlays = await page.evaluate(() => {
    const [old] = speakers.sources;
    dispatchEvent(new Event('focus'));
    Object.assign(first, { isHidden: false }).audio.suspended = false;
    first.update();
    return speakers.sources.has(old);
  });
  expect(oldTrackPlays).toBe(false);
  await hears(page, PLAYING);
  expect(await voices(page)).toBe(1);
});

test('after an interruption, the right track returns at the next gesture', async ({ page }) => {
  await startSound(page);
  await page.evaluate(async () => {
    await speakers.contexts[0].suspend();
    Object.assign(first, { screen: 'playing' }).update();
    first.play('boom0');
  });
  await page.keyboard.press('Enter');
  await hears(page, PLAYING);
  expect(await voices(page)).toBe(1);
  expect(await page.evaluate(() => speakers.peak)).toBeLessThan(0.3);
});

test('forty explosions in one tick are capped, and nothing clips', async ({ page }) => {
  await startSound(page);
  const added = await page.evaluate(() => {
    const counts = [];
    for (const kinds of [1, 20]) {
      for (let i = 0; i < 40; i++) first.play(`boom${i % kinds}`, { pitch: 1 });
      counts.push(speakers.sources.size - 1);
    }
    return counts;
  });
  expect(added).toEqual([2, 16]);
  await page.waitForFunction(() => speakers.peak > 0.5 && speakers.sources.size === 1);
  expect(await page.evaluate(() => speakers.peak)).toBeLessThan(0.98);
});

for (const [name, breakAudio] of Object.entries({
  'no Web Audio': () => delete window.AudioContext,
  'no audio device': () => {
    window.AudioContext = class {
      constructor() {
        throw new DOMException('No device', 'NotSupportedError');
      }
    };
  },
})) {
  test(`with ${name}, the game goes on silently`, async ({ page }) => {
    await page.addInitScript(breakAudio);
    await page.goto(site.url);
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => {
      first.play('boom0');
      first.audio.playInterface('accept');
      return first.frames > 20;
    });
    expect(await page.evaluate(() => [first.errors, speakers.sources.size])).toEqual([[], 0]);
  });
}

test('two games on a page are started, muted and destroyed apart', async ({ page }) => {
  await startSound(page);
  expect(await voices(page)).toBe(1);
  await page.click('#second');
  await hears(page, SECOND_TITLE);
  await page.evaluate(() => Object.assign(first.audio, { muted: true }));
  await hearsNo(page, TITLE);
  await hears(page, SECOND_TITLE);
  await page.evaluate(() => {
    first.audio.muted = false;
    second.audio.destroy();
  });
  await page.click('#second');
  await hearsNo(page, SECOND_TITLE);
  await hears(page, TITLE);
  expect(await voices(page)).toBe(1);
});

test('Ogg, MP3 and WAV files play', async ({ page }) => {
  for (const format of ['ogg', 'mp3', 'wav']) {
    await page.goto(`${site.url}?file=tone.${format}`);
    await page.keyboard.press('Enter');
    await hears(page, FILE);
    expect(await page.evaluate(() => first.errors)).toEqual([]);
  }
});

test('a missing or unreadable file is named, before any gesture', async ({ page, errors }) => {
  for (const [file, cause] of [
    ['lost.ogg', 'the server answered 404'],
    ['index.html', 'it is not Ogg, MP3 or WAV sound that this browser can read'],
  ]) {
    await page.goto(`${site.url}?file=${file}`);
    await expect
      .poll(() => page.evaluate(() => first.errors))
      .toEqual([`Can't load the sound ${file}: ${cause}`]);
  }
  for (const error of errors.splice(0)) expect(error).toContain('404');
});
