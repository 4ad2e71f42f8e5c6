/**
 * The one place that makes a worker for other people's code. A static host sends no headers of ours, but a worker made
 * from a blob takes on the Content-Security-Policy of the document that made it. So a hidden frame with a policy that
 * allows no address at all makes the worker. The frame is sandboxed too, which keeps the app's storage out of reach.
 */
import { InputError } from "../../core/errors.ts";
import type { Language } from "../../guests/code.ts";
import type { Transport, TransportListener } from "../../guests/connection.ts";
import type { Launcher } from "../../guests/guest.ts";
import { fetchPython, type PythonFiles } from "./python-files.ts";
import workerUrl from "./worker.ts?worker&url";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data: { source, python }, ports }) => {
    self.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    worker.postMessage(python, ports);
  };
</script>`;
/**
 * The worker enforces the time limit, as only the worker can tell which line was running. The page waits this much
 * longer before it gives up on the worker.
 */
const GRACE_SECONDS = 2;

/**
 * How the browser starts a worker and talks to it. `backstopSeconds` is how long to wait for code that may take
 * `seconds`, in case the worker never reports a timeout.
 */
export const WORKER_LAUNCHER: Launcher = {
  open: openWorker,
  backstopSeconds: (seconds) => seconds + GRACE_SECONDS,
  cannotStart: () =>
    new InputError("cannot-start", "The sandbox could not start. Check your connection, and try again."),
};

function openWorker(language: Language, listener: TransportListener): Transport {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  frame.sandbox.add("allow-scripts");
  let isAborted = false;

  function startWorker([source, python]: [string, PythonFiles | null]): void {
    if (isAborted) return;
    const sendToFrame = (): void => frame.contentWindow?.postMessage({ source, python }, "*", [workersPort]);
    frame.addEventListener("load", sendToFrame, { once: true });
    document.body.append(frame);
  }
  const parts = Promise.all([fetchText(workerUrl), language === "python" ? fetchPython() : null]);
  // A failed download is reported as if the worker had exited.
  parts.then(startWorker, () => listener.onDown({ code: "exited" }));

  port.onmessage = ({ data }) => listener.onLine(String(data));
  return {
    send: (line) => port.postMessage(line),
    abort() {
      isAborted = true;
      port.close();
      // A worker ends with its document, even in the middle of a loop.
      frame.remove();
    },
  };
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot fetch ${url}.`);
  return response.text();
}
