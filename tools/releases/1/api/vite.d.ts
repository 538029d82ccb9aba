import { Plugin } from 'vite';
declare function hotReload(): Plugin;
interface LicencesOptions {
    readonly own?: string;
}
declare function licences({ own }?: LicencesOptions): Plugin;
declare function offlineFile(): Plugin[];
declare function systemNames(): Plugin;
export { hotReload, licences, offlineFile, systemNames };
