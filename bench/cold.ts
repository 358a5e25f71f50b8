// Prints how long the grid takes the first time in a fresh process, once the library has loaded.
const { grid } = await import("./workloads.ts");
const { peerGrid } = await import("./peer.ts");

const start = performance.now();
const [means] = process.argv[2] === "peer" ? peerGrid() : grid("system-i");
console.log(JSON.stringify({ ms: performance.now() - start, means }));

export {};
