/** Five entries in a column would not fit on a page, so the last ones go in pairs. */
function pairs(page: string): string {
  return `${page} .playhead-menu:has(> :nth-child(5)) {
    grid-template-columns: 1fr 1fr; width: min(20em, 90cqw);
    > :is(:first-child, :nth-child(2):nth-last-child(odd)) { grid-column: 1 / -1; }
    > :nth-child(n + 2) { padding-inline: .5em; font-size: 1em; line-height: 1.1; white-space: normal; }
  }`;
}

/**
 * The layout of each screen. A body that goes on below fades out over an arrow, and a panel leaves
 * the pause button within reach. Upright, the title's logo and menu stand at either end, and the game
 * shows between them.
 */
export const screenStyles = `
.playhead-page {
  position: absolute; inset: 0; display: flex; flex-direction: column; align-items: center; gap: 1em;
  justify-content: safe center; padding: var(--edge); overflow: hidden auto; pointer-events: auto; text-align: center;
  background: radial-gradient(var(--shade), color-mix(in srgb, var(--ink) 86%, transparent));
}
:is([data-page=pause], [data-page=ending]) { animation: playhead-fade .2s; }
:is([data-page=loading], [data-page=goodbye]) { background: var(--ink); }
.playhead-panel {
  position: relative; display: flex; flex-direction: column; gap: 1em; width: min(100%, 26em); max-height: 100%;
  padding: 1.5em; border-radius: calc(min(var(--radius), 1em) * 1.6); background: var(--playhead-panel);
  box-shadow: inset 0 0 0 .07em var(--line), 0 1em 3em #0007; animation: playhead-rise .25s ease-out;
}
:is([data-page=help], [data-page=levels], [data-page=error]) .playhead-panel { width: min(100%, 46em); }
:is([data-page=options], [data-page=credits], [data-page=keys], [data-page=saves]) .playhead-panel { width: min(100%, 32em); }
.playhead-body { display: grid; gap: 1em; min-height: 0; overflow: hidden auto; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
.playhead-body[data-more] { mask: linear-gradient(#000 calc(100% - 2.2em), #0002); }
.playhead-body[data-more] + .playhead-footer::before, [data-page=ending] .playhead-panel:has([data-more])::after {
  content: ''; position: absolute; left: calc(50% - .3em); width: .6em; height: .6em; rotate: 45deg;
  border: solid var(--accent); border-width: 0 .16em .16em 0;
}
.playhead-body[data-more] + .playhead-footer::before { top: -1.35em; }
[data-page=ending] .playhead-panel:has([data-more])::after { grid-area: body; bottom: .1em; }
.playhead-paragraph { color: var(--soft); text-wrap: pretty; white-space: pre-line; overflow-wrap: anywhere; }
.playhead-page[data-in-run] { pointer-events: none; }
[data-in-run] .playhead-panel { pointer-events: auto; }
&[data-screen=paused] [data-in-run], &[data-screen=playing]:has([data-in-run]) .playhead-hint { visibility: hidden; }
&[data-screen=replay] .playhead-page[data-in-run] { bottom: 7em; background: none; }
.playhead-page[data-redrawn], [data-redrawn] :is(.playhead-panel, .playhead-masthead, .playhead-menu > *) { animation: none; }
.playhead-page[data-waiting] button { pointer-events: none; filter: opacity(.6); }
.playhead-body:focus-visible { outline: .1em solid var(--line); }
.playhead-heading { font-size: 2em; line-height: 1.1; letter-spacing: .04em; color: var(--accent); text-wrap: balance; }
.playhead-page > .playhead-heading {
  font-size: min(3.4em, 10cqw); animation: playhead-pop .4s var(--spring);
}
.playhead-label { font-size: .8em; letter-spacing: .16em; text-transform: uppercase; color: var(--soft); }
.playhead-menu { display: grid; gap: .65em; min-width: min(15em, 80cqw); }
.playhead-page > .playhead-menu { margin-top: .6em; }
.playhead-menu > * { animation: playhead-rise .35s backwards; }
${[2, 3, 4].map((nth) => `.playhead-menu > :nth-child(${nth}) { animation-delay: ${nth * 40}ms; }`).join('')}
.playhead-extras, .playhead-footer { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 .3em; }
.playhead-footer { position: relative; gap: .7em; flex: none; }
.playhead-footer .playhead-button { min-width: 7em; font-size: 1.05em; }
[data-page=error] .playhead-footer .playhead-button { flex: 1 0 auto; max-width: 18em; }
.playhead-links { display: flex; flex-wrap: wrap; gap: .6em; padding: .3em .5em; }
.playhead-links .playhead-button { flex: 1; padding-inline: .7em; font-size: 1em; }
.playhead-links .playhead-button::after, .playhead-opener::after, .playhead-selected::after {
  content: ''; display: inline-block; width: .42em; height: .42em; margin: 0 0 .14em .4em;
  border: solid; border-width: .12em .12em 0 0; rotate: 45deg;
}
.playhead-links .playhead-button:focus { box-shadow: none; }
:is([data-page=question], [data-page=slot]) .playhead-heading { font-size: 1.5em; }
[data-page=slot] .playhead-links .playhead-button { flex-basis: 40%; &::after { display: none; } }
.playhead-opener { padding-block: .4em; }
.playhead-selected { flex: none; color: var(--accent); }
.playhead-rows { display: grid; align-content: start; list-style: none; }

[data-page=title] {
  gap: min(2em, 4cqh); text-shadow: var(--legible);
  background: radial-gradient(closest-side, color-mix(in srgb, var(--ink) 55%, transparent), transparent) center / min(60em, 190%) 130% no-repeat;
}
.playhead-button { text-shadow: none; }
.playhead-masthead, .playhead-choices { display: grid; justify-items: center; gap: .8em; max-width: 100%; }
.playhead-masthead { animation: playhead-pop .6s var(--spring); }
.playhead-name { font-size: min(4.6em, 12cqw); line-height: 1; color: var(--accent); }
.playhead-logo {
  display: block; width: min(88cqw, 36rem + 22cqh, 96cqh); max-height: 34cqh; object-fit: contain;
  animation: playhead-float 3s ease-in-out infinite alternate;
}
.playhead-tagline { max-width: 30em; font-size: 1.1em; letter-spacing: .04em; text-wrap: balance; }
[data-page=title] .playhead-extras { position: absolute; gap: .5em; right: 0; bottom: 0; padding: var(--edge); }
.playhead-best, [data-page=title] .playhead-small-button { background: var(--shade); text-shadow: none; }
.playhead-best { display: flex; align-items: center; gap: .6em; margin-top: .4em; padding: .15em .9em; border-radius: var(--radius); }
.playhead-best b { font-size: 1.25em; color: var(--accent); }
@container (aspect-ratio > 1.2) and (height > 480px) {
  &[data-align=left] [data-page=title] {
    align-items: start; padding-left: 7cqw; text-align: left;
    background: linear-gradient(90deg, var(--shade), transparent 62%);
  }
  &[data-align=left] [data-page=title] > * { justify-items: start; }
  &[data-align=left] [data-page=title] .playhead-logo { width: 44cqw; object-position: left; }
  &[data-align=left][data-screen=title] .playhead-field {
    translate: var(--playhead-title-shift, 0%);
    &::after {
      content: ''; position: absolute; inset: 0 auto 0 -1px; width: calc(1.2 * var(--playhead-title-shift, 0%));
      background: linear-gradient(90deg, var(--ink) 2px, transparent);
    }
  }
}
@container (aspect-ratio >= .8) or (height <= 480px) { ${pairs('[data-page=title]')} }
@container (aspect-ratio < .8) and (height > 480px) {
  [data-page=title] {
    justify-content: space-between;
    background: linear-gradient(var(--shade), transparent 36% 58%, var(--shade) 76%, var(--ink));
  }
  [data-page=title] .playhead-masthead { margin-top: 2cqh; gap: .4em; }
  [data-page=title] .playhead-logo { max-height: 21cqh; }
  [data-page=title] .playhead-tagline { font-size: 1em; }
  [data-page=title] .playhead-choices { width: min(100%, 22em); gap: .7em 0; grid-template-columns: 1fr auto; align-items: center; }
  [data-page=title] .playhead-menu { grid-column: 1 / -1; width: 92%; grid-template-columns: 1fr 1fr; }
  [data-page=title] .playhead-menu > :is(:first-child, :nth-child(2):nth-last-child(odd)) { grid-column: 1 / -1; }
  [data-page=title] .playhead-menu > :nth-child(n + 2) { padding-inline: .5em; font-size: 1em; line-height: 1.1; white-space: normal; }
  [data-page=title] .playhead-extras { position: static; padding: 0; flex-wrap: nowrap; }
  [data-page=title] .playhead-small-button { flex-direction: column; gap: 0; padding: .2em .6em; font-size: .72em; }
  .playhead-best { justify-self: start; flex-direction: column; gap: 0; margin: 0; padding: .2em .9em; font-size: .85em; line-height: 1.15; }
}

.playhead-levels { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.6em, 1fr)); gap: .6em; padding: .3em; }
.playhead-level {
  display: grid; grid-template-rows: auto 1fr; justify-items: center; align-items: center; gap: .25em; padding: .7em .4em;
  border-radius: min(var(--radius), .9em); background: var(--wash); transition: scale .2s var(--spring);
}
.playhead-level b { font-size: 2em; line-height: 1; color: var(--accent); }
.playhead-level small { font-size: .8em; line-height: 1.15; }
.playhead-level:focus { scale: 1.04; box-shadow: inset 0 0 0 .15em var(--accent); }

[data-page=help] .playhead-body { grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr)); gap: 1.2em 2em; text-align: left; }
.playhead-rules { display: grid; gap: .6em; margin-top: .6em; padding-left: 1.1em; font-size: .95em; }
.playhead-rules ::marker { color: var(--accent); }
.playhead-entry {
  display: flex; align-items: center; justify-content: space-between; gap: 1em; padding: .45em 0;
  border-bottom: .06em solid var(--wash); text-align: left;
}
.playhead-entry small { display: block; font-size: .8em; color: var(--soft); }
.playhead-entry > small { text-align: right; }
:is([data-page=options], [data-page=credits]) .playhead-paragraph { font-size: .8em; }
.playhead-key-message { flex: none; display: grid; align-items: center; min-height: 3.9em; margin-block: -.6em; font-size: .85em; line-height: 1.3; color: var(--soft); }
.playhead-key-row { display: flex; align-items: center; justify-content: space-between; gap: .6em; padding-left: .5em; text-align: left; border-radius: min(var(--radius), .8em); }
.playhead-key-row:focus-within { background: var(--wash); }
.playhead-key-buttons { display: flex; flex: none; flex-wrap: wrap; justify-content: end; max-width: 72%; }
.playhead-key-button { min-width: 44px; min-height: max(44px, 2.5em); padding: 0 .2em; }
.playhead-key-button[data-adds] .playhead-key { min-width: 1.1em; padding: 0 .2em; font-size: 1.5em; line-height: 1.05; background: none; box-shadow: none; color: var(--accent); }
.playhead-key-button:focus .playhead-key { box-shadow: 0 0 0 .16em var(--accent); color: var(--text); }
.playhead-key-button[data-listening] .playhead-key { background: var(--accent); color: var(--ink); }
.playhead-message {
  padding: 1em; border-radius: min(var(--radius), .5em); background: var(--shade); text-align: left;
  font: .9em/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere;
  -webkit-user-select: text; user-select: text;
}
.playhead-link { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; -webkit-user-select: all; user-select: all; }
&[data-dropping] .playhead-ui::after {
  content: attr(data-drop-hint); position: absolute; inset: .6em; display: grid; place-items: center; font-size: 1.6em;
  border: .12em dashed var(--accent); border-radius: min(var(--radius), .6em); background: color-mix(in srgb, var(--ink) 92%, transparent);
}
[data-page=viewer] { justify-content: end; background: none; }
&[data-screen=replay]:has([data-page=viewer]) .playhead-hud { bottom: 6em; }
.playhead-player {
  display: grid; grid-template-columns: auto 1fr auto auto auto; align-items: center; gap: 0 .5em;
  width: min(100%, 44em); padding: .55em .7em .35em; font-size: max(14px, .85em); animation: playhead-rise .3s;
  border-radius: min(var(--radius), 1.1em); box-shadow: inset 0 0 0 .07em var(--line), 0 .4em 1.5em #0006;
  background: color-mix(in srgb, var(--ink) 86%, transparent);
}
.playhead-caption { grid-column: 1 / -1; display: flex; gap: .8em; padding: 0 .7em .15em; font-size: .9em; color: var(--soft); white-space: nowrap; }
.playhead-caption b { color: var(--accent); letter-spacing: .14em; text-transform: uppercase; }
.playhead-caption bdi { color: var(--text); }
.playhead-caption :is(span, bdi) { overflow: hidden; text-overflow: ellipsis; }
.playhead-time { flex: none; margin-left: auto; color: var(--text); font-variant-numeric: tabular-nums; }
.playhead-player .playhead-range { width: 100%; min-width: 0; touch-action: none; }
.playhead-player .playhead-range:focus-visible { outline: .12em solid var(--accent); outline-offset: .1em; border-radius: min(var(--radius), .5em); }
.playhead-player-choices { display: flex; gap: .5em; }
.playhead-player .playhead-button { flex: 1; font-size: .95em; }
.playhead-speed { width: 4.2em; padding: 0; font-size: 1em; }
@container (width < 520px) {
  .playhead-player { grid-template-columns: auto auto 1fr auto; column-gap: .2em; }
  .playhead-player .playhead-button:not(:only-child) { padding-inline: .4em; font-size: .85em; line-height: 1.1; white-space: normal; }
  .playhead-player .playhead-range { grid-area: 2 / 1 / 3 / -1; width: auto; margin-inline: .6em; }
  &[data-screen=replay]:has([data-page=viewer]) .playhead-hud { bottom: 8.5em; }
}
[data-page=loading] > * { animation: playhead-fade .4s .2s backwards; }
[data-page=loading] .playhead-meter { width: 14em; }

@container (aspect-ratio > 1.2) and (height <= 480px) {
  [data-page=title] { flex-direction: row; gap: 5cqw; }
  .playhead-masthead { max-width: 48cqw; }
  [data-page=title] { background: radial-gradient(var(--shade) 30%, color-mix(in srgb, var(--ink) 20%, transparent)); }
  [data-page=title] .playhead-extras { right: auto; left: 0; }
  .playhead-choices { gap: .3em; }
  .playhead-logo { width: 46cqw; max-height: 55cqh; }
  .playhead-name, .playhead-page > .playhead-heading { font-size: 2.3em; }
  .playhead-page { row-gap: .5em; }
  [data-page=options] .playhead-button:focus { scale: 1; }
  .playhead-menu { gap: .5em; min-width: 13em; }
  [data-page=title] .playhead-menu { max-width: 42cqw; }
  ${pairs('[data-page=pause]')}
  .playhead-page .playhead-panel { width: min(100%, 46em); gap: .5em; padding: .8em 1.2em; }
  :is([data-page=question], [data-page=slot]).playhead-page .playhead-panel { width: min(100%, 30em); gap: .8em; }
  .playhead-panel .playhead-heading { font-size: 1.4em; }
  [data-page=options] .playhead-body { gap: .2em; }
  .playhead-key-message { min-height: 2.6em; margin-block: -.4em; }
  :is([data-page=options], [data-page=keys]) .playhead-rows { grid-template-columns: 1fr 1fr; }
}
`;
