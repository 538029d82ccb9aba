export { hotReload } from './hot-reload/hot-reload';
export { type LicencesOptions, licences } from './licences/licences';
export { offlineFile } from './single-file/offline-file';
export { systemNames } from './system-names/system-names';
