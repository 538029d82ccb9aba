import { Plugin } from 'vite';

declare function compileEarly(): Plugin[];

declare function hotReload(): Plugin;

declare function trimLdtk(): Plugin;

interface LicencesOptions {
    readonly own?: string;
}
declare function licences({ own }?: LicencesOptions): Plugin;

interface MatchServerOptions {
    readonly command?: string;
}
declare function matchServer({ command }?: MatchServerOptions): Plugin;

declare function offlineFile(): Plugin[];

declare function systemNames(): Plugin;

export { type LicencesOptions, type MatchServerOptions, compileEarly, hotReload, licences, matchServer, offlineFile, systemNames, trimLdtk };
