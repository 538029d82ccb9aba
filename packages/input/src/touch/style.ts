/** A button's box is its whole hit area, so neighbours touch; the disc is drawn inside it. */
export const TOUCH_STYLE = `
:has(> .playhead-touch:not([hidden])) {
  --playhead-touch-size: clamp(64px, 22vmin, 96px);
  --playhead-touch-height: calc(var(--playhead-touch-size) + 12px + env(safe-area-inset-bottom));
}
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
.playhead-touch > div {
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
`;
