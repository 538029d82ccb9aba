import type { InspectorHost } from '../host/host';
export interface InspectorMemory {
  readonly tab: string;
}
export interface Inspector {
  update(): void;
  memory(): InspectorMemory;
  destroy(): void;
}
export function openInspector(_host: InspectorHost, _memory?: InspectorMemory): Inspector {
  throw new Error('not yet');
}
