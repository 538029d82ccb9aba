export { compileEarly } from './compile-early/compile-early';
export { hotReload } from './hot-reload/hot-reload';
export { trimLdtk } from './ldtk/trim-ldtk';
export { type LicencesOptions, licences } from './licences/licences';
export { type MatchServerOptions, matchServer } from './match-server/match-server';
export { offlineFile } from './single-file/offline-file';
export { systemNames } from './system-names/system-names';
