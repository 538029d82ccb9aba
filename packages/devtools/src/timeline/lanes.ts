import { action, make, patch } from '../dom/element';
import { COLOURS } from '../dom/styles';
import type { Graph } from '../graphs/graphs';
import type { Survey } from '../history/survey';
import type { TickSet } from '../history/tick-set';
import type { Tools } from '../inspector/panel';
import { shown } from '../state/values';
import { HEIGHTS, type Plot } from './plot';

/** The engine's contact events are the most frequent, and say the least, so they come last. */
const CONTACT = /^(Body)?Contact(Began|Ended)$/;

/** One row of the timeline. */
export interface Lane {
  readonly name: string;
  readonly height: number;
  /** Makes its name and buttons. */
  createHeading(): HTMLElement;
  draw(plot: Plot, top: number, heading: Element): void;
}

function labelFor(name: string, colour: string): HTMLElement {
  const label = make('span', { title: name }, name);
  label.style.color = colour;
  return label;
}

function graphLane({ graphs, host }: Tools, graph: Graph, colour: string): Lane {
  const { label, field, series, watch } = graph;
  return {
    name: label,
    height: HEIGHTS.graph,
    createHeading(): HTMLElement {
      const [name, owner = ''] = label.split(' of ');
      const text = [labelFor(name, colour), make('small', {}, owner), make('b')];
      const remove = action(`Remove the graph of ${label}`, () => graphs.toggle(field), '×');
      return make('div', { className: 'lane graph' }, make('div', {}, ...text), remove);
    },
    draw(plot, top, heading): void {
      const value = heading.querySelector('b');
      if (value) patch(value, { textContent: shown(watch(host.run.sim.world)) });
      plot.graph(series, top, colour);
    },
  };
}

function markedHeading(
  { host, goTo }: Tools,
  name: string,
  colour: string,
  ticks: () => Pick<TickSet, 'nearest'> | undefined,
): HTMLElement {
  const jump = (step: 1 | -1) => (): void => {
    const tick = ticks()?.nearest(host.run.sim.tick, step);
    if (tick !== undefined) goTo(tick);
  };
  const buttons = [action(`Previous ${name}`, jump(-1), '‹'), action(`Next ${name}`, jump(1), '›')];
  return make('div', { className: 'lane' }, labelFor(name, colour), ...buttons);
}

/** The graphs, then the retunings, then a lane for each kind of event. */
export function lanesOf(tools: Tools, survey: () => Survey): Lane[] {
  const colourAt = (index: number): string => COLOURS.lanes[index % COLOURS.lanes.length];
  const { retunings, events } = survey();
  const retuned: Lane = {
    name: 'Retuning',
    height: HEIGHTS.lane,
    createHeading: () => markedHeading(tools, 'Retuning', COLOURS.picked, () => survey().retunings),
    draw: (plot, top) => plot.flags(retunings.texts, top, COLOURS.picked),
  };
  const eventLanes = [...events]
    .sort(([a], [b]) => Number(CONTACT.test(a)) - Number(CONTACT.test(b)) || a.localeCompare(b))
    .map(
      ([name, ticks], index): Lane => ({
        name,
        height: HEIGHTS.lane,
        createHeading: () =>
          markedHeading(tools, name, colourAt(index), () => survey().events.get(name)),
        draw: (plot, top) => plot.marks(ticks, top, colourAt(index)),
      }),
    );
  return [
    ...tools.graphs.all.map((graph, index) => graphLane(tools, graph, colourAt(index))),
    ...(retunings.texts.size > 0 ? [retuned] : []),
    ...eventLanes,
  ];
}
