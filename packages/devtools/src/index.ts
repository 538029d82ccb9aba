export { type Inspector, type InspectorMemory, openInspector } from './inspector/inspector';
