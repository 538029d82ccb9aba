/** The join screen. */
export const localStyles = `
.playhead-page[data-page=players] .playhead-panel { width: min(100%, 58em); }
.playhead-page[data-page=players] .playhead-panel:not(:has(.playhead-joiner:nth-child(3))) { width: min(100%, 40em); }
[data-page=players] .playhead-body { gap: .7em; }
.playhead-joiners { display: flex; flex-wrap: wrap; justify-content: center; gap: .7em; padding: .2em; list-style: none; }
.playhead-joiner {
  flex: 1 1 11em; display: flex; flex-direction: column; gap: .35em; min-width: 0; max-width: 20em; min-height: 13em; padding: .8em .7em .3em;
  border: .12em dashed color-mix(in srgb, var(--player) 45%, transparent); border-radius: min(var(--radius), .9em);
}
.playhead-joiner[data-taken] {
  border: .12em solid var(--player);
  background: linear-gradient(color-mix(in srgb, var(--player) 22%, transparent), transparent 70%);
}
.playhead-joiner h3 { display: flex; align-items: center; justify-content: center; gap: .5em; font-size: 1.15em; color: var(--player); }
.playhead-joiner:not([data-taken]) h3 { color: var(--soft); }
.playhead-joiner .playhead-label { font-size: .72em; letter-spacing: .08em; }
.playhead-vacancy { margin: auto; padding-bottom: 1em; color: var(--soft); text-wrap: balance; }
.playhead-joiner-controls { display: grid; gap: .3em; margin-block: .3em auto; font-size: .88em; list-style: none; text-align: left; }
.playhead-joiner-controls li { display: flex; align-items: center; justify-content: space-between; gap: .5em; }
.playhead-joiner .playhead-extras { gap: 0; }
.playhead-joiner .playhead-small-button { padding-inline: .5em; font-size: .8em; }
.playhead-invitations { display: flex; flex-wrap: wrap; justify-content: center; gap: .5em; padding: .2em; }
.playhead-invitation {
  display: grid; justify-items: center; gap: .3em; min-width: 7em; padding: .5em .9em .6em; font-size: .9em;
  border-radius: min(var(--radius), .7em); background: var(--wash);
}
.playhead-invitation:focus { box-shadow: inset 0 0 0 .12em var(--accent); }
@container (width < 700px) or (height <= 480px) {
  .playhead-joiner { flex-basis: 9em; min-height: 6em; padding: .5em .5em .1em; font-size: .85em; }
  .playhead-page[data-page=players] .playhead-panel { padding-inline: .8em; }
  [data-page=players] .playhead-heading { font-size: 1.5em; }
  .playhead-invitation { font-size: .78em; }
}
`;
