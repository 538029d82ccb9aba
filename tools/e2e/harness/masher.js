import { gamepad } from './play.js';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const LETTERS = ['KeyE', 'KeyI', 'KeyW', 'KeyS'];
const KEYS = ['Enter', 'Space', 'Escape', 'Tab', 'Backspace', ...LETTERS, ...ARROWS];
const PAD = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
const VIEWPORT = { width: 480, height: 360 };
const FRONT = '.playhead-page:not([inert])';
const MOST_STEPS_BACK = 12;

/** Runs in the page. Frames then come only from `runFrames`, each a sixtieth of a second long. */
function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  window.runFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / 60;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
}

/** Runs in the page. What is up, and which of the run's actions are held. */
function look(front) {
  const { game, world } = window.playhead.sim;
  const page = document.querySelector(front);
  const isHeld = (input, action) =>
    action.kind === 'axis'
      ? input.axis(action) !== 0
      : action.kind === 'button' && input.held(action);
  const inputs = Array.from({ length: world.players }, (_, player) => world.inputOf(player));
  return {
    screen: document.querySelector('[data-screen]').dataset.screen,
    name: page?.dataset.page,
    hasFocus: document.querySelector('[data-screen]').contains(document.activeElement),
    held: Object.keys(game.actions).filter((name) =>
      inputs.some((input) => isHeld(input, game.actions[name])),
    ),
  };
}

/** Presses keys, touches the screen and works a gamepad at random, on a page with `?debug`. */
export class Masher {
  errors = [];
  /** What has been done since the title, for the message of a failure. */
  story = [];
  #keys = new Set();
  #buttons = {};
  #isTouching = false;

  static async open(browser, url, random) {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      hasTouch: true,
      serviceWorkers: 'block',
    });
    const masher = Object.assign(new Masher(), { page, random });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', ({ stack }) => masher.errors.push(stack));
    page.on('console', (line) => {
      // The browser logs each refusal of the server's, such as that of a run posted twice.
      const isOwn = line.type() === 'error' && !line.text().startsWith('Failed to load resource');
      if (isOwn) masher.errors.push(line.text());
    });
    page.on('filechooser', () => undefined);
    // A press may land on a link.
    await page.context().route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await page.addInitScript(takeOverFrames);
    await page.goto(url);
    await page.waitForSelector('[data-page=title]');
    masher.pad = await gamepad(page);
    masher.devtools = await page.context().newCDPSession(page);
    return masher;
  }

  /** Chooses a button as soon as it is there, even on a page that is waiting for quiet. */
  async choose(id) {
    this.story.push(`[${id}]`);
    await this.page.dispatchEvent(`${FRONT} [data-id=${id}]`, 'click');
    await this.#frames(3);
  }

  async type(code) {
    this.story.push(code);
    await this.page.keyboard.press(code);
    await this.#frames(3);
  }

  /** Chooses Play, and agrees to leave any saved run. */
  async startRun() {
    await this.choose('play');
    if ((await this.#look()).name === 'question') await this.choose('yes');
  }

  /** Presses overlap, and some fall within one frame. All is let go at the end. */
  async mash(count) {
    const { random } = this;
    for (let press = 0; press < count; press++) {
      const device = random.pick(['keys', 'keys', 'pad', 'touch']);
      if (device === 'keys') await this.#pressKey(random.pick(KEYS));
      else if (device === 'pad') await this.#pressButton(random.pick(Object.keys(PAD)));
      else await this.#touch();
      if (random.chance(0.5)) await this.#frames(1);
      if (random.chance(0.6)) await this.#letGo();
    }
    await this.#letGo();
  }

  /** What is wrong, now that nothing is pressed. */
  async faults() {
    await this.#frames(4);
    const { screen, name, hasFocus, held } = await this.#look();
    const isInPlay = screen === 'playing' && !name;
    // A match shows the input that was sent a moment ago.
    const isOnline = this.page.url().includes('room=');
    return [
      ...this.errors,
      screen === 'error' && 'The game has stopped',
      screen !== 'playing' && !name && `The screen "${screen}" has no page`,
      !hasFocus && `Keys don't reach "${name ?? screen}"`,
      isInPlay && !isOnline && held.length > 0 && `Still held: ${held}`,
    ].filter(Boolean);
  }

  /** Goes back as a player would, with Esc and Main Menu. Gives the page that it has reached. */
  async leaveForTitle() {
    for (let step = 0; step < MOST_STEPS_BACK; step++) {
      const { name } = await this.#look();
      if (name === 'title') break;
      if (['pause', 'goodbye', 'ending'].includes(name)) await this.choose('main-menu');
      else {
        await this.page.waitForSelector(`${FRONT}[data-waiting]`, { state: 'detached' });
        await this.type('Escape');
      }
    }
    this.story = [];
    return (await this.#look()).name;
  }

  #look() {
    return this.page.evaluate(look, FRONT);
  }

  #frames(count) {
    return this.page.evaluate((frames) => window.runFrames(frames), count);
  }

  /** A key that is down already repeats. */
  #pressKey(code) {
    this.story.push(code);
    this.#keys.add(code);
    return this.page.keyboard.down(code);
  }

  async #pressButton(name) {
    this.story.push(`pad:${name}`);
    this.#buttons[PAD[name]] = 1;
    await this.pad.set(this.#buttons);
    await this.#frames(1);
  }

  async #touch() {
    await this.#lift();
    const [x, y] = Object.values(VIEWPORT).map((side) =>
      Math.round(side * this.random.range(0.1, 0.95)),
    );
    this.story.push(`touch:${x},${y}`);
    this.#isTouching = true;
    await this.devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
    });
  }

  async #lift() {
    if (!this.#isTouching) return;
    this.#isTouching = false;
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async #letGo() {
    this.story.push('/');
    for (const code of this.#keys) await this.page.keyboard.up(code);
    this.#keys.clear();
    await this.#lift();
    if (Object.keys(this.#buttons).length === 0) return;
    this.#buttons = {};
    await this.pad.set();
    await this.#frames(1);
  }
}
