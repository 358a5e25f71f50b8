// The library as it is shipped, with the types of its source.
const BUILT = new URL("../dist/lib/index.js", import.meta.url).href;

export const critkit: typeof import("../src/index.ts") = await import(BUILT);

export const COMMAND: string = new URL("../dist/cli/critkit.js", import.meta.url).pathname;
