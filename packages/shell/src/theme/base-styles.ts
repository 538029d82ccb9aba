/** The root, and the widgets that every screen shares. Sizes are in `em`, which follows the game's size. */
export const baseStyles = `
& {
  --playhead-accent: #5ee0ff; --playhead-text: #f2f5ff; --playhead-panel: #141a33;
  --playhead-background: #070a18; --playhead-font: system-ui; --playhead-weight: 600;
  --accent: var(--playhead-accent); --text: var(--playhead-text); --ink: var(--playhead-background);
  --danger: var(--playhead-danger, #ff8080); --radius: var(--playhead-radius, .7em);
  --soft: color-mix(in srgb, var(--text) 80%, transparent);
  --line: color-mix(in srgb, var(--text) 24%, transparent);
  --wash: color-mix(in srgb, var(--text) 9%, transparent);
  --shade: color-mix(in srgb, var(--ink) 72%, transparent);
  --halo: color-mix(in srgb, var(--accent) 45%, transparent);
  --legible: 0 .06em .12em var(--ink), 0 0 .5em var(--ink);
  --spring: cubic-bezier(.2, 1.4, .4, 1);
  position: relative; width: 100%; height: 100%; overflow: hidden; overflow: clip; outline: 0;
  container-type: size; isolation: isolate; background: var(--ink); color: var(--text);
  font-family: var(--playhead-font), system-ui, sans-serif; font-weight: var(--playhead-weight);
  font-synthesis: none; -webkit-user-select: none; user-select: none;
  -webkit-tap-highlight-color: transparent; touch-action: manipulation;
}
&[data-pixel-art] img { image-rendering: pixelated; }
.playhead-field, .playhead-ui { position: absolute; inset: 0; }
.playhead-field[data-late] canvas { animation: playhead-fade .4s; }
.playhead-wait {
  position: absolute; inset: 0; margin: auto; width: 2.5em; height: 2.5em; border-radius: 50%;
  border: .25em solid; border-top-color: transparent; opacity: .6;
  animation: playhead-turn 1s linear infinite;
}
&[data-screen=title] .playhead-wait { display: none; }
@keyframes playhead-turn { to { rotate: 1turn; } }
.playhead-ui {
  --edge: max(.9em, env(safe-area-inset-top)) max(1em, env(safe-area-inset-right))
    max(.9em, env(safe-area-inset-bottom)) max(1em, env(safe-area-inset-left));
  z-index: 5; font-size: max(15px, min(2.6cqh, 4.1cqw)); line-height: 1.3; pointer-events: none;
}
:where(.playhead-ui *) { box-sizing: border-box; margin: 0; padding: 0; font: inherit; }
:where(.playhead-ui button) { border: 0; background: none; color: inherit; cursor: pointer; pointer-events: auto; }
.playhead-ui [hidden] { display: none !important; }
.playhead-ui :focus { outline: 0; }
.playhead-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.playhead-icon {
  width: 1.2em; height: 1.2em; flex: none; fill: none; stroke: currentColor;
  stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round;
}
.playhead-button {
  position: relative; min-height: max(44px, 2.3em); padding: .3em 1.2em; font-size: 1.2em;
  border-radius: var(--radius); background: var(--shade); box-shadow: inset 0 0 0 .07em var(--line);
  letter-spacing: .04em; white-space: nowrap;
  transition: scale .22s var(--spring), translate .22s var(--spring), box-shadow .15s;
}
.playhead-button:focus {
  background: var(--accent); color: var(--ink); scale: 1.06; box-shadow: 0 .2em 1.2em var(--halo);
}
.playhead-detail { display: block; font-size: .8em; color: var(--soft); }
.playhead-button .playhead-detail { font-size: .62em; line-height: 1.2; letter-spacing: .04em; color: inherit; }
.playhead-button .playhead-icon { margin-right: .4em; vertical-align: -.2em; }
.playhead-button:active { scale: .98; }
.playhead-small-button, .playhead-icon-button {
  display: inline-flex; align-items: center; justify-content: center; gap: .45em;
  min-height: max(44px, 2.4em); border-radius: var(--radius); white-space: nowrap;
}
.playhead-small-button { padding: 0 .7em; font-size: .85em; }
.playhead-icon-button { width: max(48px, 2.6em); height: max(48px, 2.6em); flex: none; }
:is(.playhead-small-button, .playhead-icon-button):is(:focus, :hover), .playhead-row:focus-within {
  background: var(--wash); box-shadow: inset 0 0 0 .12em var(--accent);
}
.playhead-row {
  display: flex; align-items: center; justify-content: space-between; gap: 1em; width: 100%;
  min-height: max(44px, 2.5em); padding: 0 .8em; border-radius: min(var(--radius), .8em); text-align: left;
}
.playhead-switch {
  width: 2.7em; height: 1.45em; padding: .22em; flex: none; border-radius: var(--knob, 1em);
  background: var(--line); transition: background .15s;
}
.playhead-switch::after {
  content: ''; display: block; height: 100%; aspect-ratio: 1; border-radius: inherit;
  background: var(--text); transition: translate .2s var(--spring);
}
[aria-pressed=true] > .playhead-switch { background: var(--accent); }
[aria-pressed=true] > .playhead-switch::after { translate: 1.25em; background: var(--ink); }
.playhead-range {
  appearance: none; width: 45%; height: 2.4em; flex: none; cursor: pointer; pointer-events: auto; touch-action: pan-y;
  background: linear-gradient(90deg, var(--accent) var(--fill), var(--line) 0) center / 100% .3em no-repeat;
}
${['-webkit-slider-thumb', '-moz-range-thumb']
  .map(
    (thumb) => `.playhead-range::${thumb} {
  appearance: none; width: 1.1em; height: 1.1em; border: 0; border-radius: var(--knob, 1em); background: var(--text);
}`,
  )
  .join('')}
.playhead-key {
  display: inline-block; min-width: 1.8em; padding: .15em .5em; font-size: .85em; text-align: center;
  border-radius: min(var(--radius), .35em); background: var(--wash); color: var(--text); white-space: nowrap;
  box-shadow: inset 0 0 0 .08em var(--line), inset 0 -.2em var(--line);
}
.playhead-keys { display: inline-flex; flex-wrap: wrap; justify-content: end; gap: .3em; }
.playhead-stars { display: inline-flex; gap: .1em; color: var(--line); }
.playhead-stars [data-earned] { fill: currentColor; color: var(--accent); }
.playhead-notes {
  position: absolute; inset: 3.8em 0 auto; padding: var(--edge); display: grid; gap: .4em; justify-items: center;
}
.playhead-note {
  max-width: min(100%, 34em); padding: .6em 1em; font-size: .9em; overflow-wrap: anywhere;
  border-radius: min(var(--radius), .6em); border-left: .3em solid var(--accent); pointer-events: auto;
  background: linear-gradient(var(--playhead-panel) 0 0), var(--ink); box-shadow: 0 .3em 1.2em #0008;
  animation: playhead-rise .3s;
}
&[data-reduced-motion] .playhead-ui *, &[data-reduced-motion] .playhead-ui ::after {
  animation: none !important; transition: none !important;
}
@media (forced-colors: active) {
  .playhead-ui :focus { outline: .15em solid; }
  .playhead-switch, .playhead-range, .playhead-meter { forced-color-adjust: none; }
}
@keyframes playhead-fade { from { opacity: 0; } }
@keyframes playhead-rise { from { opacity: 0; transform: translateY(.9em); } }
@keyframes playhead-pop { from { opacity: 0; transform: scale(.6); } }
@keyframes playhead-float { to { translate: 0 -.35em; } }
`;
