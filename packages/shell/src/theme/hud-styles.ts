/**
 * What is shown over the game in play. An icon alone is a guess, so each touch button gives its name
 * for a while as play starts or resumes.
 */
export const hudStyles = `
.playhead-hud {
  position: absolute; inset: 0; padding: var(--edge); display: grid; gap: .5em .9em;
  grid-template: 'left centre right' auto 'banner banner banner' 1fr 'hint hint hint' auto 'bottom bottom bottom' auto / 1fr auto 1fr;
  bottom: var(--playhead-touch-height, 0px); text-shadow: var(--legible);
}
.playhead-hud-place { display: flex; flex-wrap: wrap; align-content: start; gap: .4em min(1.6em, 3.5cqw); }
[data-place=centre], [data-place=bottom] { justify-content: center; text-align: center; }
[data-place=centre] { grid-area: centre; }
[data-place=bottom] { grid-area: bottom; }
[data-place=right] { flex: 1; justify-content: end; text-align: right; }
.playhead-corner { grid-area: right; display: flex; align-items: start; gap: min(1em, 2.5cqw); }
.playhead-corner > button { background: var(--shade); box-shadow: inset 0 0 0 .07em var(--line); }
&[data-screen=replay] .playhead-corner > button, &:not([data-screen=playing]) .playhead-hint { display: none; }
&[data-screen=paused] .playhead-corner > button { visibility: hidden; }
&:not([data-screen=playing], [data-screen=replay]) .playhead-banner { visibility: hidden; }
.playhead-hud-label { font-size: .76em; letter-spacing: min(.16em, .3cqw); text-transform: uppercase; color: var(--soft); }
.playhead-hud-value { font-size: min(1.7em, 6cqw); line-height: 1.1; font-variant-numeric: tabular-nums; white-space: nowrap; }
.playhead-hud-icons { display: flex; flex-wrap: wrap; gap: .15em; min-height: 1.7em; margin-top: .1em; }
[data-place=right] .playhead-hud-icons { justify-content: end; }
:is([data-place=centre], [data-place=bottom]) .playhead-hud-icons { justify-content: center; }
.playhead-hud-icons img { width: min(1.7em, 5.6cqw); height: 1.7em; object-fit: contain; }
.playhead-meter {
  width: min(9em, 24cqw); height: .55em; margin-top: .25em; overflow: hidden;
  border-radius: var(--knob, 1em); background: var(--line);
}
.playhead-hud [data-place=right] .playhead-meter { margin-left: auto; }
:is([data-place=centre], [data-place=bottom]) .playhead-meter { margin-inline: auto; }
.playhead-meter::after {
  content: ''; display: block; height: 100%; background: var(--accent);
  transform-origin: left; scale: var(--fill, 0) 1; transition: scale .15s;
}
.playhead-banner { grid-area: banner; justify-self: center; margin-top: 12cqh; max-width: min(100%, 38em); text-align: center; text-wrap: balance; }
.playhead-banner .playhead-heading { font-size: min(3em, 9cqw); animation: playhead-pop .45s var(--spring); }
.playhead-hud .playhead-banner[data-counting] { grid-area: banner; align-self: center; margin: 0; }
.playhead-hud [data-counting] .playhead-heading { font-size: 6em; }
.playhead-banner-text { margin-top: .4em; font-size: 1.2em; animation: playhead-rise .4s .1s backwards; }
.playhead-hint {
  grid-area: hint; justify-self: center; display: flex; flex-wrap: wrap; justify-content: center; gap: .3em 1.3em;
  padding: .45em 1.1em; border-radius: min(var(--radius), 1.1em); background: var(--shade); font-size: min(1.05em, 4cqw);
  text-align: center; text-shadow: none; animation: playhead-rise .4s;
}
.playhead-hint > span { display: inline-flex; align-items: center; gap: .5em; }
.playhead-touch-button::after {
  content: attr(aria-label); position: absolute; bottom: 97%; width: min-content; padding: .1em .4em;
  border-radius: min(var(--radius), .5em); background: var(--shade); color: var(--text);
  font-size: 12px; line-height: 1.15; text-align: center; pointer-events: none;
  animation: playhead-fade .5s 6s reverse forwards;
}
.playhead-touch-button:not([data-size=small])::after { width: max-content; max-width: 100%; box-sizing: border-box; }
`;
