import runtimeUrl from 'virtual:runtime-url';
import * as v from 'valibot';
import type { Fault } from './fault';
import type { Project } from './project';

const LONGEST_MESSAGE = 1000;

// With no origin of its own, the frame can't load the site's modules, and no service worker serves
// it. So the page fetches the framework, as one script, and hands it over.
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src data: blob:; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Your code</title>
<body><pre role="log"></pre><script>
addEventListener('message', function start({ source, data, ports }) {
  if (source !== parent) return;
  removeEventListener('message', start);
  (0, eval)(data.runtime + ';Runtime').start(data.project, ports[0]);
});
</script>`;

/** The frame runs a stranger's code, so what it sends is checked. */
const Report = v.object({
  message: v.string(),
  file: v.optional(v.string()),
  line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
});

let fetched: string | undefined;

async function fetchRuntime(): Promise<string> {
  const response = await fetch(runtimeUrl).catch(() => undefined);
  if (!response?.ok) throw new Error('The framework could not be fetched. Check the connection.');
  return response.text();
}

/** A frame that runs a compiled project, with no access to the site's storage or to the page. */
export async function createSandbox(
  project: Project,
  onFault: (fault: Fault) => void,
): Promise<HTMLIFrameElement> {
  fetched ??= await fetchRuntime();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.allow = 'fullscreen *; gamepad *; autoplay *';
  frame.srcdoc = PAGE;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }): void => {
    if (!frame.isConnected || !v.is(Report, data)) return;
    onFault({ ...data, message: data.message.slice(0, LONGEST_MESSAGE) });
  };
  const begin = (): void =>
    frame.contentWindow?.postMessage({ runtime: fetched, project }, '*', [port2]);
  frame.addEventListener('load', begin, { once: true });
  return frame;
}
