/** A button's box is its whole hit area, so neighbours touch; the disc is drawn inside it. */
export const TOUCH_STYLE = `
:has(> .playhead-touch:not([hidden])) {
  --playhead-touch-size: clamp(64px, 22vmin, 96px);
  --playhead-stick-size: clamp(120px, 39vmin, 176px);
  --playhead-touch-row: var(--playhead-touch-size);
  --playhead-touch-height: calc(var(--playhead-touch-row) + 12px + env(safe-area-inset-bottom));
}
:has(> .playhead-touch:not([hidden]) .playhead-touch-stick) { --playhead-touch-row: var(--playhead-stick-size); }
.playhead-touch {
  position: absolute; inset: auto 0 0; z-index: 1; box-sizing: border-box;
  display: flex; justify-content: space-between; align-items: center;
  padding: 0 calc(4px + env(safe-area-inset-right)) calc(12px + env(safe-area-inset-bottom))
    calc(4px + env(safe-area-inset-left));
  direction: ltr; pointer-events: none;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none;
}
@media (orientation: landscape) {
  .playhead-touch {
    padding-left: calc(20px + env(safe-area-inset-left));
    padding-right: calc(20px + env(safe-area-inset-right));
  }
}
.playhead-touch[hidden] { display: none; }
.playhead-touch > span { flex: 1 1 0; }
.playhead-touch-apart {
  position: absolute; inset: auto 0 calc(100% + 48px); padding: inherit; padding-bottom: 0;
  display: flex; justify-content: end; align-items: center;
}
.playhead-touch .playhead-touch-button {
  all: unset; position: relative; display: grid; place-items: center;
  flex: 0 1 var(--playhead-touch-size); min-width: 48px; min-height: 48px; aspect-ratio: 1;
  color: var(--playhead-text, #fff);
  pointer-events: auto; touch-action: none; -webkit-tap-highlight-color: transparent;
}
.playhead-touch .playhead-touch-button[data-size="small"] { flex-basis: 56px; }
.playhead-touch-button::before {
  content: ""; position: absolute; inset: 6%; border-radius: 50%; opacity: 0.7;
  border: 2px solid var(--playhead-accent, #fff);
  background: linear-gradient(#ffffff24, #ffffff00 60%), var(--playhead-panel, #123);
  box-shadow: 0 2px 8px #0006;
  transition: transform 0.12s, opacity 0.12s;
}
.playhead-touch-button > * {
  position: absolute; width: 48%; height: 48%; object-fit: contain; pointer-events: none;
  fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round;
}
.playhead-touch .playhead-touch-button[data-pressed] { color: var(--playhead-panel, #123); }
.playhead-touch-button[data-pressed]::before {
  opacity: 1; transform: scale(0.92); transition: none;
  background: var(--playhead-accent, #fff); box-shadow: 0 0 20px var(--playhead-accent, #fff);
}
.playhead-touch-corner { flex: none; align-self: end; display: flex; align-items: center; }
.playhead-touch-corner[data-side=right] { flex-direction: row-reverse; }
.playhead-touch-corner > div { display: flex; align-items: center; }
.playhead-touch .playhead-touch-corner .playhead-touch-button:not([data-size=small]) { width: var(--playhead-touch-size); }
.playhead-touch .playhead-touch-corner .playhead-touch-button[data-size=small] { width: 56px; }
@media (orientation: portrait) {
  /* There is no room between two thumbs, so a corner's buttons stand above its stick. */
  .playhead-touch-corner[data-side] { display: block; position: relative; }
  .playhead-touch-corner > div { position: absolute; bottom: calc(100% + 20px); width: 48vw; }
  .playhead-touch-corner[data-side=right] > div { right: 0; justify-content: end; }
  .playhead-touch:has(.playhead-touch-corner[data-side=right] button) .playhead-touch-apart {
    margin-bottom: var(--playhead-touch-size);
  }
  :has(> .playhead-touch:not([hidden]) .playhead-touch-corner button) {
    --playhead-touch-row: calc(var(--playhead-stick-size) + var(--playhead-touch-size) + 20px);
  }
}
.playhead-touch-stick {
  position: relative; display: grid; place-items: center;
  width: var(--playhead-stick-size); height: var(--playhead-stick-size);
  color: var(--playhead-text, #fff);
  pointer-events: auto; touch-action: none; -webkit-tap-highlight-color: transparent;
}
.playhead-touch-stick > svg {
  width: 100%; height: 100%; overflow: visible; pointer-events: none;
  translate: var(--base, 0 0); filter: drop-shadow(0 2px 4px #0006);
  fill: none; stroke: var(--playhead-accent, #fff); stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round;
}
.playhead-touch-stick .base { fill: var(--playhead-panel, #123); opacity: 0.7; }
.playhead-touch-stick[data-kind=stick] .base { fill-opacity: 0.65; }
.playhead-touch-stick .arrow { stroke: currentColor; stroke-width: 3; }
.playhead-touch-stick[data-kind=stick] .arrow { stroke-width: 2; opacity: 0.6; }
.playhead-touch-stick .knob { fill: var(--playhead-panel, #123); translate: var(--knob, 0 0); }
.playhead-touch-stick .knob + .knob { fill: #ffffff1c; stroke-opacity: 0.4; }
.playhead-touch-stick:not([data-pressed]) :is(svg, .knob) { transition: translate 0.12s; }
.playhead-touch-stick[data-pressed] .knob, .playhead-touch-stick [data-pressed] > .arm {
  fill: var(--playhead-accent, #fff);
}
.playhead-touch-stick[data-pressed] .knob + .knob { fill: #ffffff40; stroke: var(--playhead-panel, #123); }
.playhead-touch-stick[data-pressed] > svg { filter: drop-shadow(0 0 5px color-mix(in srgb, var(--playhead-accent, #fff) 50%, transparent)); }
.playhead-touch-stick .arm { stroke: none; }
.playhead-touch-stick [data-pressed] > .arrow { stroke: var(--playhead-panel, #123); }
`;
