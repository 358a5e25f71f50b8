// Times the grid in a process of its own, cold and then warm.
import { critkit } from "./critkit.ts";
import { median } from "./measure.ts";
import { peerGrid } from "./peer.ts";
import { grid } from "./workloads.ts";

const REPEATS = 200;
const isPeer = process.argv[2] === "peer";
const job = isPeer ? peerGrid : (): [number, number] => grid("system-i");

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const reading = isPeer ? 0 : timed(() => ["system-i", "none"].map(critkit.findRule));
const times = Array.from({ length: REPEATS }, () => timed(job));
const [first = 0] = times;
console.log(JSON.stringify({ means: job()[0], first, cold: reading + first, warm: median(times.slice(REPEATS / 2)) }));
