import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../attempt.ts";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import { inWorker } from "./workers.ts";

/** Work that ends sooner than this is not announced, so that nothing flickers. */
const SLOW_MS = 300;

export interface Job<Output> {
  /** The last output, which is of an earlier input unless `fresh`. */
  readonly value: Output | undefined;
  readonly problem: Problem | undefined;
  readonly fresh: boolean;
  readonly state: "done" | "working" | "slow" | "cancelled";
  cancel(): void;
  retry(): void;
}

export function isRunning({ state }: Job<unknown>): boolean {
  return state === "working" || state === "slow";
}

interface Outcome<Output> {
  readonly key?: string;
  readonly value?: Output;
  readonly problem?: Problem;
}

/** Keeps a job's output in step with its input. With `partial`, it also follows the output so far. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
  partial = false,
): Job<JobOutput<Name>> {
  const key = JSON.stringify(input);
  const [outcome, setOutcome] = useState<Outcome<JobOutput<Name>>>({});
  const [ended, setEnded] = useState<string>();
  const [cancelled, setCancelled] = useState<string>();
  const [slow, setSlow] = useState(false);
  const queue = useRef(Promise.resolve());
  const wanted = input !== undefined && cancelled !== key;

  useLayoutEffect(() => {
    if (!wanted) return;
    setCancelled(undefined);
    setEnded(undefined);
    const stop = new AbortController();
    const { signal } = stop;
    // Reports travel by another channel than the result, and one may come after it.
    let over = false;
    const report = (value: JobOutput<Name>): void => {
      if (!signal.aborted && !over) setOutcome({ key, value });
    };
    // One at a time, so that dragging a slider skips the values between and does not start a worker for each.
    queue.current = queue.current.then(async () => {
      const result = signal.aborted ? undefined : await inWorker(name, input, signal, partial ? report : undefined);
      over = true;
      if (!result || (signal.aborted && partial)) return;
      setOutcome((last) => ({ key, value: result.value ?? last.value, problem: result.problem }));
      setEnded(key);
    });
    return () => stop.abort();
  }, [key, wanted]);

  const working = wanted && ended !== key;
  useEffect(() => {
    setSlow(false);
    const timer = working ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [working, ended]);

  const current = outcome.key === key;
  const idle = input === undefined || ended === key ? "done" : "cancelled";
  return {
    value: outcome.value,
    problem: current ? outcome.problem : undefined,
    fresh: current && !outcome.problem,
    state: working ? (slow ? "slow" : "working") : idle,
    cancel: () => setCancelled(key),
    retry: () => setCancelled(undefined),
  };
}
