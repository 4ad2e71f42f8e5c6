/**
 * Downloads Pyodide (Python for the browser) from the app's own folder. It is fetched only when Python is wanted, and
 * then kept for offline use.
 */
import { signal } from "@preact/signals";
import runtime from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import lock from "pyodide/pyodide-lock.json?url";
import library from "pyodide/python_stdlib.zip?url";

const URLS = { loader, runtime, wasm, lock, library };
const CACHE = "ghostlight-python";
/** Roughly how large Python's files are in all. A host that compresses does not say how much is coming. */
export const PYTHON_BYTES = 13_500_000;

export type PythonFiles = Readonly<Record<keyof typeof URLS, ArrayBuffer>>;

/** How many bytes have arrived, or null while nothing is being fetched. */
export const pythonBytes = signal<number | null>(null);
let fetching: Promise<PythonFiles> | null = null;

export function fetchPython(): Promise<PythonFiles> {
  fetching ??= fetchAll().catch((error) => {
    fetching = null;
    throw error;
  });
  return fetching;
}

async function fetchAll(): Promise<PythonFiles> {
  // A page that is served over plain HTTP has no caches.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  async function fetchOne(url: string): Promise<ArrayBuffer> {
    const kept = await cache?.match(url);
    if (kept) return kept.arrayBuffer();
    const { ok, body } = await fetch(url);
    if (!ok) throw new Error(`Cannot fetch ${url}.`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, stream) {
        pythonBytes.value = (pythonBytes.value ?? 0) + chunk.length;
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    await cache?.put(url, new Response(bytes)).catch(() => {});
    return bytes;
  }
  const files = Object.entries(URLS).map(async ([name, url]) => [name, await fetchOne(url)]);
  await Promise.allSettled(files);
  pythonBytes.value = null;
  const wanted = Object.values(URLS).map((url) => new URL(url, location.href).href);
  const fetched = Object.fromEntries(await Promise.all(files));
  for (const request of (await cache?.keys()) ?? []) if (!wanted.includes(request.url)) await cache?.delete(request);
  return fetched;
}
