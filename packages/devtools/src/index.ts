export type { InspectorHost } from './host/host';
export { type Inspector, type InspectorMemory, openInspector } from './inspector/inspector';
