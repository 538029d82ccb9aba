// The script of the sandboxed frame. It is bundled by itself, with all that edited code can import.

import { libraries } from 'virtual:libraries';
import { faultOf } from '../playground/fault';
import type { Project } from '../playground/project';
import { printToPage } from '../runner/printed';
import styles from '../runner/runner.css?inline';
import { runProject } from './modules';

/** The browser refuses the frame its storage, so settings and scores last for one run. */
function standInForStorage(): void {
  const items = new Map<string, string>();
  const value = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, String(text)),
    removeItem: (key: string) => items.delete(key),
  };
  Object.defineProperty(window, 'localStorage', { value });
}

/** Runs a compiled project, and tells the page round the frame of whatever goes wrong. */
export function start(project: Project, port: MessagePort): void {
  const report = (thrown: unknown): void =>
    port.postMessage(faultOf(thrown, Object.keys(project.files)));
  document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
  standInForStorage();
  printToPage();
  // The shell catches what a system or a scene throws, and logs it.
  console.error = (...values: unknown[]): void =>
    report(values.find((value) => value instanceof Error) ?? values.join(' '));
  addEventListener('error', (event) => {
    event.preventDefault();
    report(event.error ?? event.message);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    report(event.reason);
  });
  runProject(project, libraries).catch(report);
}
