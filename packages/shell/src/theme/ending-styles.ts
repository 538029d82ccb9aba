/** The ending. `--tone` is the accent after a win, and the colour of danger after a loss. */
export const endingStyles = `
[data-page=ending] { --tone: var(--accent); overflow: hidden; background: color-mix(in srgb, var(--ink) 55%, transparent); }
[data-page=ending]:has([data-result=lost]) {
  --tone: var(--danger);
  background: radial-gradient(color-mix(in srgb, var(--ink) 70%, transparent) 35%, color-mix(in srgb, var(--danger) 16%, var(--ink)));
}
[data-page=ending]:has([data-result=won])::before {
  content: ''; position: absolute; left: 50%; top: 42%; width: 130cqmax; height: 130cqmax; margin: -65cqmax;
  background: repeating-conic-gradient(color-mix(in srgb, var(--accent) 26%, transparent) 0 7.5deg, transparent 0 20deg);
  mask: radial-gradient(closest-side, #000 25%, transparent); animation: playhead-pop .7s ease-out;
}
.playhead-page[data-page=ending] .playhead-panel {
  display: grid; grid-template: 'verdict verdict' auto 'body choices' minmax(0, 1fr) 'extras extras' auto / minmax(0, 1fr) auto;
  gap: 1em 1.8em; width: min(100%, 54em); padding: 1.3em 1.9em .9em;
  background-image: linear-gradient(color-mix(in srgb, var(--tone) 17%, transparent), transparent 7em);
}
.playhead-verdict {
  grid-area: verdict; display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: .2em 1.2em;
  padding-bottom: .8em; border-bottom: .1em solid color-mix(in srgb, var(--tone) 55%, transparent);
}
.playhead-verdict .playhead-heading { --accent: var(--tone); font-size: min(2.7em, 8.2cqw); animation: playhead-pop .4s var(--spring); }
[data-result=lost] .playhead-heading { --halo: color-mix(in srgb, var(--danger) 45%, transparent); animation: playhead-drop .5s ease-out; }
.playhead-verdict > .playhead-stars { font-size: 2.2em; }
.playhead-verdict > .playhead-stars > * { stroke-width: 1.4; animation: playhead-pop .45s .25s var(--spring) backwards; }
.playhead-verdict > .playhead-stars > :nth-child(2) { translate: 0 -.14em; animation-delay: .45s; }
.playhead-verdict > .playhead-stars > :nth-child(3) { animation-delay: .65s; }
[data-page=ending] .playhead-body { grid-area: body; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 1em 1.8em; align-items: start; }
[data-page=ending] .playhead-choices { grid-area: choices; align-self: center; }
[data-page=ending] .playhead-menu { min-width: 13em; }
[data-page=ending] .playhead-button { font-size: 1.05em; }
[data-page=ending] .playhead-extras { grid-area: extras; }
.playhead-outcome { align-self: center; display: grid; justify-items: center; gap: .6em; padding-inline: .2em; }
.playhead-tally { display: flex; align-items: end; gap: 1.2em; }
.playhead-tally dd { font-size: 1.4em; line-height: 1.3; }
.playhead-tally > :first-child dd { font-size: min(2.7em, 10cqw); line-height: 1.05; }
.playhead-tally > :nth-child(2) { padding-left: 1.2em; border-left: .08em solid var(--line); }
.playhead-badge {
  padding: .2em .9em; font-size: .85em; border-radius: var(--radius); background: var(--accent); color: var(--ink); rotate: -3deg;
  letter-spacing: .08em; text-transform: uppercase; animation: playhead-pop .5s .4s var(--spring) backwards;
}
.playhead-lines { font-size: .9em; color: var(--soft); text-wrap: balance; }
.playhead-breakdown, .playhead-ranks { width: 100%; font-size: .92em; list-style: none; text-align: left; font-variant-numeric: tabular-nums; }
:is(.playhead-breakdown, .playhead-ranks) li { display: flex; align-items: baseline; gap: .6em; padding: .16em .5em; }
:is(.playhead-breakdown, .playhead-ranks) :is(small, i) { font-size: .85em; color: var(--soft); white-space: nowrap; }
.playhead-breakdown li { border-top: .06em solid var(--wash); animation: playhead-rise .35s .15s backwards; }
.playhead-breakdown b, .playhead-ranks small { margin-left: auto; }
.playhead-ranking { padding: .6em .5em .5em; border-radius: min(var(--radius), .8em); background: color-mix(in srgb, var(--ink) 45%, transparent); }
.playhead-ranking h3 { margin-bottom: .4em; font-size: .72em; letter-spacing: .1em; }
.playhead-ranks i { width: 1.7em; flex: none; margin-right: .35em; text-align: right; }
.playhead-ranks [aria-hidden] b { color: var(--soft); }
.playhead-ranks li[aria-current] { --soft: var(--ink); border-radius: min(var(--radius), .4em); background: var(--accent); color: var(--ink); }
@keyframes playhead-drop { from { opacity: 0; translate: 0 -.7em; } }

@container (width < 700px) or (aspect-ratio < 1.1) {
  [data-page=ending] .playhead-body { grid-template-columns: minmax(0, 1fr); gap: .7em; }
  .playhead-ranks { columns: 2; column-gap: .4em; font-size: .85em; }
  .playhead-ranks li { padding-inline: .3em; gap: .45em; }
  [data-page=ending] .playhead-small-button { flex: 1; flex-direction: column; gap: .15em; padding: .3em .2em; font-size: .72em; line-height: 1.1; white-space: normal; }
  [data-page=ending] .playhead-extras { flex-wrap: nowrap; align-items: stretch; gap: 0; }
}
@container (aspect-ratio < 1.1) {
  .playhead-page[data-page=ending] .playhead-panel {
    grid-template: 'verdict' auto 'body' minmax(0, 1fr) 'choices' auto 'extras' auto / minmax(0, 1fr);
    gap: .75em; width: min(100%, 28em); padding: 1.2em 1.1em .7em;
  }
  .playhead-verdict { flex-direction: column; padding-bottom: .5em; }
  .playhead-verdict > .playhead-stars { font-size: 1.8em; }
  [data-page=ending] .playhead-menu { width: 96%; grid-template-columns: 1fr 1fr; gap: .6em; }
  [data-page=ending] .playhead-button { padding-inline: .4em; font-size: .9em; letter-spacing: .02em; white-space: normal; line-height: 1.1; }
  [data-page=ending] .playhead-button:first-child:nth-last-child(odd) { grid-column: 1 / -1; }
  [data-page=ending] .playhead-menu .playhead-button::before { display: none; }
}
@container (aspect-ratio >= 1.1) and (height <= 480px) {
  [data-page=ending] { padding-block: .5em; }
  .playhead-page[data-page=ending] .playhead-panel {
    grid-template-areas: 'verdict choices' 'body choices' 'extras extras'; gap: .35em 1.5em; padding: .7em 1.3em .3em;
  }
  .playhead-verdict { padding-bottom: .3em; }
  .playhead-verdict .playhead-heading { font-size: 1.6em; }
  .playhead-verdict > .playhead-stars { font-size: 1.4em; }
  .playhead-outcome { gap: .3em; }
  .playhead-tally > :first-child dd { font-size: 2em; }
  .playhead-breakdown, .playhead-ranks, .playhead-lines { font-size: .82em; }
  :is(.playhead-breakdown, .playhead-ranks) li { padding-block: .04em; }
  [data-page=ending] .playhead-menu { min-width: 11em; }
  [data-page=ending] .playhead-button { font-size: .95em; }
}
`;
