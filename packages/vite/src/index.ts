export { type LicencesOptions, licences } from './licences/licences';
export { offlineFile } from './single-file/offline-file';
