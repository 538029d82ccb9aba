/** Ready-made styles, each laid over the base. */
export const looks = {
  glass: `
& { --radius: var(--playhead-radius, 2em); }
.playhead-button:not(:focus), .playhead-panel {
  background-image: linear-gradient(170deg, var(--wash), transparent 55%);
}
.playhead-button:focus { outline: .07em solid var(--halo); outline-offset: .18em; }
`,
  glow: `
& { --radius: var(--playhead-radius, .15em); --knob: .1em; }
.playhead-heading, .playhead-name {
  color: var(--text); text-transform: uppercase; letter-spacing: .12em;
  text-shadow: 0 0 .08em var(--accent), 0 0 .5em var(--accent);
}
.playhead-hud-value, .playhead-tally dd { text-shadow: 0 0 .5em var(--halo); }
.playhead-button { text-transform: uppercase; letter-spacing: .14em; font-size: 1.1em; }
.playhead-links .playhead-button { font-size: .85em; letter-spacing: .06em; }
.playhead-menu .playhead-button:not(:focus) { background: none; box-shadow: none; text-shadow: var(--legible); }
.playhead-button:focus, .playhead-panel { box-shadow: inset 0 0 0 .09em var(--accent), inset 0 0 1em var(--halo), 0 0 1.2em var(--halo); }
.playhead-panel[data-result=lost] { box-shadow: inset 0 0 0 .09em var(--danger), 0 0 1.2em color-mix(in srgb, var(--danger) 45%, transparent); }
.playhead-button:focus { background: var(--shade); color: var(--text); text-shadow: 0 0 .6em var(--accent); }
.playhead-links .playhead-button:focus { box-shadow: inset 0 0 0 .12em var(--accent), inset 0 0 1em var(--halo); }
.playhead-menu .playhead-button:focus::before {
  content: ''; position: absolute; left: .55em; top: calc(50% - .32em); width: .65em; height: .64em;
  background: var(--accent); clip-path: polygon(0 0, 100% 50%, 0 100%, 25% 50%);
}
`,
  paper: `
& { --radius: var(--playhead-radius, .8em); }
.playhead-heading, .playhead-name { rotate: -2deg; letter-spacing: 0; text-shadow: 0 .07em 0 #0007; }
.playhead-button, .playhead-button:focus {
  border-radius: 1em .55em 1.1em .6em / .6em 1em .55em 1.1em; box-shadow: 0 .2em 0 #0006;
}
.playhead-button:not(:focus) { background: var(--text); color: var(--ink); }
.playhead-button:focus { outline: .09em dashed var(--shade); outline-offset: -.28em; }
.playhead-menu .playhead-button { rotate: -1.2deg; }
.playhead-menu .playhead-button:nth-child(even) { rotate: 1deg; }
.playhead-panel {
  border-radius: 2em 1.1em 2.2em 1.2em / 1.2em 2em 1.1em 2.2em; box-shadow: 0 .5em 0 #0005;
  outline: .1em dashed var(--line); outline-offset: -.55em;
}
.playhead-level { box-shadow: 0 .2em 0 #0004; rotate: -1deg; }
.playhead-level:nth-child(even) { rotate: 1deg; }
`,
  pixel: `
& {
  --radius: 0px; --knob: 0; --spring: steps(3); --legible: .1em .1em 0 var(--ink);
}
.playhead-heading, .playhead-name { text-shadow: .09em .09em 0 var(--ink); }
.playhead-icon { stroke-linecap: square; stroke-linejoin: miter; }
.playhead-menu { gap: .9em; }
.playhead-button, .playhead-button:focus, .playhead-links .playhead-button:focus, .playhead-panel {
  --rim: var(--ink); scale: 1;
  box-shadow: 0 .16em var(--rim), 0 -.16em var(--rim), .16em 0 var(--rim), -.16em 0 var(--rim),
    inset 0 .16em #fff3, inset 0 -.2em #0004;
}
.playhead-button:not(:focus) { background: linear-gradient(var(--wash) 0 0), var(--playhead-panel); }
.playhead-button:focus, .playhead-links .playhead-button:focus, .playhead-panel { --rim: var(--text); }
.playhead-panel[data-result] { --rim: var(--tone); }
.playhead-menu .playhead-button:focus::before {
  content: ''; position: absolute; left: .6em; top: calc(50% - .4em); width: .48em; height: .8em; background: var(--ink);
  clip-path: polygon(0 0, 33% 0, 33% 20%, 67% 20%, 67% 40%, 100% 40%, 100% 60%, 67% 60%, 67% 80%, 33% 80%, 33% 100%, 0 100%);
}
.playhead-logo { animation-timing-function: steps(3); }
`,
  slant: `
& { --radius: var(--playhead-radius, .15em); --knob: .1em; }
.playhead-heading, .playhead-name, .playhead-button, .playhead-hud-value, .playhead-tally dd, .playhead-badge { text-transform: uppercase; }
.playhead-heading, .playhead-name { color: var(--text); text-shadow: .05em .05em 0 var(--accent), 0 0 .7em var(--halo); }
.playhead-heading, .playhead-name, .playhead-button, .playhead-hud-value, .playhead-tally dd, .playhead-meter { transform: skewX(-12deg); }
.playhead-menu .playhead-button { animation-name: playhead-streak; }
.playhead-page .playhead-heading { animation-name: playhead-streak; }
.playhead-button { letter-spacing: .1em; box-shadow: inset .25em 0 var(--accent), inset 0 0 0 .06em var(--halo); }
.playhead-links .playhead-button { font-size: .85em; letter-spacing: .04em; }
.playhead-button:focus { box-shadow: .22em .22em 0 var(--text), 0 0 1.4em var(--halo); }
.playhead-panel { border-block: .18em solid var(--tone, var(--accent)); box-shadow: 0 0 2.5em var(--halo); }
.playhead-banner .playhead-heading { animation-name: playhead-streak; }
@keyframes playhead-streak { from { opacity: 0; translate: -2em; } }
`,
};
