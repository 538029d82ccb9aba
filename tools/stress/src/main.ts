import '@fontsource/outfit/latin-400.css';
import '@fontsource/outfit/latin-700.css';
import { countContacts, TICKS_PER_SECOND } from '@playhead/core';
import { createRenderer } from '@playhead/render';
import { elements } from './page/elements';
import { Gauge } from './page/gauge';
import { Player } from './page/player';
import { createStressGame } from './sim/game';
import { createScene } from './view/scene';

/** In square world units. Its shape is that of the page when it opens. */
const FIELD_AREA = 1_000_000;
const SPRITES_WITHOUT_GPU = 3000;
/** A longer gap, in milliseconds, means that the tab was hidden. */
const LONGEST_FRAME = 2000;

function showState({ sim, timeline, mode, position }: Player): void {
  const { contacts, count, sprites, clock, time, rewind, play } = elements;
  const seconds = `${(sim.tick / TICKS_PER_SECOND).toFixed(2)} s`;
  contacts.textContent = countContacts(sim.world).toLocaleString('en');
  count.textContent = sprites.valueAsNumber.toLocaleString('en');
  clock.textContent = time.ariaValueText = seconds;
  time.min = String(timeline.start);
  time.max = String(timeline.end);
  time.valueAsNumber = Math.floor(position);
  rewind.ariaPressed = String(mode === 'rewinding');
  const label = mode === 'paused' ? 'Play' : 'Pause';
  if (play.textContent !== label) play.textContent = label;
}

async function start(): Promise<void> {
  const { field: parent, sprites, time, rewind, play } = elements;
  const width = Math.sqrt(FIELD_AREA * (parent.clientWidth / parent.clientHeight || 1));
  const field = { width, height: FIELD_AREA / width };
  const renderer = await createRenderer(createScene(field), { parent });
  if (renderer.kind === 'canvas') {
    elements.note.append(' No GPU was found, so drawing is slow.');
    sprites.valueAsNumber = SPRITES_WITHOUT_GPU;
  }
  const ticks = new Gauge(elements.tick);
  const drawing = new Gauge(elements.drawing);
  const frames = new Gauge(elements.frame);
  const createPlayer = (): Player =>
    new Player(createStressGame(sprites.valueAsNumber, field), renderer, ticks);

  let player = createPlayer();
  if (matchMedia('(prefers-reduced-motion)').matches) player.setMode('paused');
  sprites.addEventListener('change', () => {
    player = createPlayer();
  });
  time.addEventListener('input', () => player.setMode('paused', time.valueAsNumber));
  play.addEventListener('click', () =>
    player.setMode(player.mode === 'paused' ? 'playing' : 'paused'),
  );
  rewind.addEventListener('click', () =>
    player.setMode(player.mode === 'rewinding' ? 'playing' : 'rewinding'),
  );

  let last = performance.now();
  function frame(): void {
    const elapsed = performance.now() - last;
    last += elapsed;
    if (elapsed < LONGEST_FRAME) frames.add(elapsed);
    player.advance(elapsed / 1000);
    drawing.time(() => renderer.draw(player.alpha, 0));
    showState(player);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

start().catch((error: Error) => {
  console.error(error);
  elements.note.textContent = `The test could not start: ${error.message}`;
});
