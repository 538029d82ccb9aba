import type { TuningRange } from '@playhead/core';
import { action, make, patch } from '../dom/element';
import type { Path } from '../state/values';
import { nearestIn, scaleFor } from './slider';

/** One value of the tuning, with its controls. */
export class TuningRow {
  readonly element = make('div', { className: 'row tuned' });
  readonly label: string;
  private readonly reset: HTMLButtonElement;
  private readonly inputs: HTMLInputElement[] = [];

  constructor(
    readonly path: Path,
    readonly initial: unknown,
    range: TuningRange | undefined,
    private readonly set: (value: unknown) => void,
  ) {
    this.label = path.join('.');
    this.reset = action(`Reset ${this.label}`, () => set(initial), '↺');
    this.reset.title = `Reset to ${String(initial)}`;
    const name = make('span', { title: this.label }, path.slice(path.length > 1 ? 1 : 0).join('.'));
    const controls = typeof initial === 'number' ? this.forNumber(initial, range) : this.forOther();
    this.element.append(name, ...controls, make('small', {}, range?.unit ?? ''), this.reset);
  }

  show(value: unknown): void {
    for (const input of this.inputs) {
      if (input.type === 'checkbox') input.checked = value === true;
      else if (input.type === 'range' || !input.matches(':focus'))
        patch(input, { value: String(value) });
    }
    this.element.toggleAttribute('data-changed', value !== this.initial);
    patch(this.reset, { disabled: value === this.initial });
  }

  private forNumber(initial: number, range: TuningRange | undefined): HTMLElement[] {
    const scale = scaleFor(initial, range);
    const [min, max, step] = [scale.min, scale.max, scale.step].map(String);
    const ariaLabel = `${this.label} slider`;
    const slider = make('input', { type: 'range', ariaLabel, min, max, step });
    const box = make('input', { type: 'number', ariaLabel: this.label });
    box.step = String(range?.step ?? 'any');
    if (range) {
      const title = `From ${range.min} to ${range.max} ${range.unit ?? ''}`.trim();
      Object.assign(box, { min: String(range.min), max: String(range.max), title });
    }
    slider.oninput = (): void => this.set(nearestIn(range, slider.valueAsNumber));
    box.onchange = (): void => {
      if (!Number.isFinite(box.valueAsNumber)) return;
      const value = nearestIn(range, box.valueAsNumber);
      box.value = String(value);
      this.set(value);
    };
    this.inputs.push(slider, box);
    const end = (value: number): HTMLElement =>
      make('small', {}, String(Number(value.toPrecision(4))));
    return [make('div', { className: 'slider' }, end(scale.min), slider, end(scale.max)), box];
  }

  private forOther(): HTMLElement[] {
    const isFlag = typeof this.initial === 'boolean';
    const box = make('input', { type: isFlag ? 'checkbox' : 'text', ariaLabel: this.label });
    box.onchange = (): void => this.set(isFlag ? box.checked : box.value);
    this.inputs.push(box);
    return [box];
  }
}
