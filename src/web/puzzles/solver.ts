/**
 * Lets a page solve a puzzle of the game Outwit, find a hint for one, or generate one, without freezing. Each such job
 * runs in a web worker, and `worker.ts` lists the jobs.
 */

import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../core/errors.ts";
import { complain } from "../ui/notices.tsx";
import type { Jobs } from "./worker.ts";

/** Runs a job in a worker of its own, so that a job that is no longer wanted can be stopped. */
export function runSolverJob<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  signal?: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  signal?.addEventListener("abort", () => worker.terminate());
  worker.postMessage({ job, args });
  return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () =>
      reject(new InputError("no-solver", "The solver did not load. Check your connection, then reload."));
  }).finally(() => worker.terminate());
}

/** A job's result for these arguments, once it is there. If the arguments are null, nothing is worked out. */
export function useSolverJob<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]> | null,
): ReturnType<Jobs[Job]> | undefined {
  const key = JSON.stringify(args);
  const [done, setDone] = useState<{ key: string; result: ReturnType<Jobs[Job]> }>();
  useEffect(() => {
    const cancellation = new AbortController();
    if (args) runSolverJob(job, args, cancellation.signal).then((result) => setDone({ key, result }), complain);
    return () => cancellation.abort();
  }, [key]);
  return done?.key === key ? done.result : undefined;
}
