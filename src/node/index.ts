export { loadCreatures } from "./creatures.ts";
export { loadRule } from "./rules.ts";
