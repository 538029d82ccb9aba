import { button, point } from '@playhead/core';

export const actions = {
  aim: point(),
  pull: button(),
  special: button(),
  boulder: button(),
  cancel: button(),
};
