import type { Action, Input, ReadonlyWorld, Vector } from '@playhead/core';
import type { Bindings, CursorBinding, VectorBinding } from '../bindings/bindings';
import type { Board } from '../buttons/board';
import type { Gamepads } from '../gamepad/gamepads';
import type { Pointer } from '../pointer/pointer';
import type { TouchControls } from '../touch/touch-controls';

interface Sources {
  readonly board: Board;
  readonly pointer: Pointer;
  readonly gamepads: Gamepads;
  readonly touch: TouchControls;
  readonly toWorld: (clientX: number, clientY: number) => Vector;
}

/** -1, 0 or 1. Of two slots that are both down, the one pressed later wins. */
function between(down: readonly string[], negative: string, positive: string): number {
  return Math.sign(down.indexOf(positive) - down.indexOf(negative));
}

function heldDirection(down: readonly string[], name: string): Vector | undefined {
  const x = between(down, `${name}.left`, `${name}.right`);
  const y = between(down, `${name}.up`, `${name}.down`);
  const length = Math.hypot(x, y);
  return length > 0 ? { x: x / length, y: y / length } : undefined;
}

/** Reads every device into one tick's input. */
export function sampleInput(
  { actions, list }: Bindings,
  { board, pointer, gamepads, touch, toWorld }: Sources,
  world: ReadonlyWorld,
  player: number,
): Input {
  gamepads.poll();
  const down = board.sample();
  const place = pointer.sample();

  function steer(name: string, { stick, move }: CursorBinding): Vector | undefined {
    const direction = heldDirection(down, name) ?? (stick && gamepads.direction(stick));
    if (!direction || !board.isEnabled) return undefined;
    pointer.standAside();
    const point = world.inputOf(player).point(actions[name] as Action<'point'>);
    return move(point, direction, world.dt, world);
  }

  function push(name: string, { stick }: VectorBinding): Vector {
    const lean =
      heldDirection(down, name) ?? touch.lean(name) ?? (stick && gamepads.direction(stick));
    return lean && board.isEnabled ? lean : { x: 0, y: 0 };
  }

  function follow(): Vector | undefined {
    if (!place) return undefined;
    const { x, y } = toWorld(place.x, place.y);
    // A field of no size, or a ray above the horizon, has no place in the world.
    return Number.isFinite(x + y) ? { x, y } : undefined;
  }

  const input: Record<string, Input[string]> = {};
  for (const action of list) {
    const { name } = action;
    if (action.kind === 'button') {
      input[name] = down.includes(name);
    } else if (action.kind === 'axis') {
      const tilt = action.stick && board.isEnabled ? gamepads.axis(action.stick) : 0;
      input[name] = between(down, `${name}.negative`, `${name}.positive`) || tilt;
    } else if (action.kind === 'vector') {
      input[name] = push(name, action);
    } else {
      const point = (action.cursor && steer(name, action.cursor)) ?? (action.pointer && follow());
      if (point) input[name] = point;
    }
  }
  return input;
}
