export { loadCreatures } from "./creatures.ts";
export { loadEncounter } from "./encounters.ts";
export { loadRule } from "./rules.ts";
export { simulateOnThreads, type ThreadOptions } from "./threads.ts";
