/** What shows several players. `--player` is the colour of the one whom an element is about. */
export const playerStyles = `
.playhead-player-badge {
  flex: none; display: grid; place-content: center; width: 1.45em; height: 1.45em; border-radius: var(--knob, 1em);
  background: var(--player); color: #0b0d1a; font-weight: 700; line-height: 1; text-shadow: none;
}
.playhead-player-badges { display: inline-flex; gap: .2em; letter-spacing: 0; }
h3 > .playhead-player-badges { font-size: 1.3em; }
.playhead-hint:has(.playhead-player-hint) { flex-direction: column; align-items: start; font-size: min(.9em, 3.2cqw); }
.playhead-hint > .playhead-player-hint { flex-wrap: wrap; gap: .2em .9em; }
.playhead-player-hint > span:not(:first-child) { display: inline-flex; align-items: center; gap: .4em; }
.playhead-player-card {
  --accent: var(--player); display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; align-content: start; gap: 0 .5em;
  min-width: 7.5em; max-width: 11em; padding: .3em .7em .35em .45em; text-align: left; transition: opacity .3s;
  border-radius: min(var(--radius), .6em); border-bottom: .14em solid var(--player); background: color-mix(in srgb, var(--ink) 78%, transparent);
}
.playhead-player-card[data-you] { box-shadow: 0 0 0 .1em var(--player); }
.playhead-player-card[data-out] { opacity: .5; }
.playhead-player-card > :not(.playhead-player-badge) { grid-column: 2; }
.playhead-player-card .playhead-player-badge { grid-row: span 2; }
.playhead-player-card .playhead-hud-label, .playhead-player-name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.playhead-player-card .playhead-hud-label { font-size: .68em; letter-spacing: .06em; }
.playhead-player-card[data-named] .playhead-hud-label { text-transform: none; }
.playhead-player-card .playhead-hud-value { font-size: 1.35em; color: var(--player); transform-origin: left; }
.playhead-hud .playhead-player-card .playhead-hud-icons { justify-content: start; gap: .08em; min-height: 1em; }
.playhead-player-card .playhead-hud-icons img { width: 1em; height: 1em; }
.playhead-hud .playhead-player-card .playhead-meter { width: 100%; height: .3em; }
.playhead-hud-place:has(.playhead-player-card) { column-gap: .6em; }
.playhead-standings { display: grid; gap: .35em; width: 100%; list-style: none; text-align: left; font-variant-numeric: tabular-nums; }
.playhead-standings li {
  display: flex; align-items: center; gap: .6em; min-width: 0; padding: .45em .8em; border-radius: min(var(--radius), .6em);
  background: linear-gradient(90deg, color-mix(in srgb, var(--player) 24%, transparent) var(--share), var(--wash) 0);
  animation: playhead-rise .35s .15s backwards;
}
.playhead-standings li[data-winner] { box-shadow: inset 0 0 0 .12em var(--player); }
.playhead-standings :is(i, small) { flex: none; font-size: .85em; color: var(--soft); }
.playhead-standings i { min-width: 1.5em; }
.playhead-standings b { margin-left: auto; font-size: 1.25em; color: var(--player); }
.playhead-outcome:has(.playhead-standings) { grid-column: 1 / -1; grid-template-columns: minmax(0, 1fr); }
.playhead-verdict .playhead-heading { max-width: 100%; overflow-wrap: anywhere; }

@container (width < 700px) or (height <= 480px) {
  .playhead-player-card { font-size: .8em; min-width: 6.5em; max-width: 8.4em; padding: .2em .45em .25em .3em; column-gap: .35em; }
  .playhead-player-card:not([data-named]) .playhead-hud-label { display: none; }
  .playhead-standings li { padding-block: .25em; }
}
`;
