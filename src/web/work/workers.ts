import { proxy, wrap } from "comlink";
import { type Attempt, problemOf } from "../attempt.ts";
import type { JobInput, JobName, JobOutput, runJob } from "./jobs.ts";

/** A job that is no longer wanted gets this long to end, which is quicker than starting another worker. */
const GRACE_MS = 150;

interface Helper {
  readonly worker: Worker;
  readonly run: (...args: Parameters<typeof runJob<JobName>>) => Promise<unknown>;
}

const idle: Helper[] = [];
let script: string | undefined;

/** A worker runs the page's own script, so the file holds the library only once. */
function hire(): Helper {
  script ??= URL.createObjectURL(new Blob([document.scripts[0]?.text ?? ""], { type: "text/javascript" }));
  const worker = new Worker(script);
  return { worker, run: wrap<Helper["run"]>(worker) };
}

/** Gives nothing if it was stopped before it ended. */
export function inWorker<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal: AbortSignal,
  report?: (soFar: JobOutput<Name>) => void,
): Promise<Attempt<JobOutput<Name>> | undefined> {
  return new Promise<Attempt<JobOutput<Name>> | undefined>((resolve, reject) => {
    const helper = idle.pop() ?? hire();
    let ended = false;
    const stop = (): void => {
      if (ended) return;
      ended = true;
      helper.worker.terminate();
      resolve(undefined);
    };
    signal.addEventListener("abort", () => setTimeout(stop, GRACE_MS));
    helper.worker.onerror = () => reject("its worker could not run.");
    helper.run(name, input, report && proxy(report as (soFar: unknown) => void)).then((outcome) => {
      if (!ended) idle.push(helper);
      ended = true;
      resolve(outcome as Attempt<JobOutput<Name>>);
    }, reject);
  }).catch((error: unknown) => ({ problem: problemOf(error) }));
}
