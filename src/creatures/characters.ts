export type ClassGroup = "warrior" | "priest" | "rogue" | "wizard";

/** Each class of AD&D 2e with its group, then its other names and the letters that modules use for it. */
const CLASSES: readonly (readonly [name: string, group: ClassGroup, ...aliases: string[]])[] = [
  ["fighter", "warrior", "f", "ftr", "fightingman"],
  ["paladin", "warrior", "pal"],
  ["ranger", "warrior", "r", "rgr"],
  ["warrior", "warrior"],
  ["cleric", "priest", "c", "clr"],
  ["druid", "priest", "d", "dr", "drd"],
  ["priest", "priest", "p", "pr", "priestess"],
  ["thief", "rogue", "t", "th", "thf"],
  ["bard", "rogue", "b", "brd"],
  ["rogue", "rogue"],
  ["mage", "wizard", "m", "mu", "magicuser"],
  ["illusionist", "wizard", "i", "ill"],
  ["wizard", "wizard", "w", "wiz"],
];

export const CLASS_NAMES: readonly string[] = CLASSES.map(([name]) => name);

const BY_NAME = new Map(
  CLASSES.flatMap(([name, group, ...aliases]) => [name, ...aliases].map((alias) => [alias, { name, group }] as const)),
);

export function findClass(name: string): { readonly name: string; readonly group: ClassGroup } | undefined {
  return BY_NAME.get(name.toLowerCase().replace(/[^a-z]/g, ""));
}

/** THAC0 improves by `points` every `levels` levels. */
const PROGRESS: Readonly<Record<ClassGroup, readonly [points: number, levels: number]>> = {
  warrior: [1, 1],
  priest: [2, 3],
  rogue: [1, 2],
  wizard: [1, 3],
};

/** The 2e table, which ends at level 20. */
export function classThac0(group: ClassGroup, level: number): number {
  const [points, levels] = PROGRESS[group];
  return 20 - points * Math.floor((Math.min(Math.max(level, 1), 20) - 1) / levels);
}

export interface Strength {
  /** As it is written: `17`, `18/76`, `18/00`. */
  readonly score: string;
  readonly hit: number;
  readonly damage: number;
}

/** Each row's highest score. Exceptional Strength counts in thousandths, so 18/50 is 18.05. */
const STRENGTHS: readonly (readonly [upTo: number, hit: number, damage: number])[] = [
  [1, -5, -4],
  [2, -3, -2],
  [3, -3, -1],
  [5, -2, -1],
  [7, -1, 0],
  [15, 0, 0],
  [16, 0, 1],
  [17, 1, 1],
  [18, 1, 2],
  [18.0505, 1, 3],
  [18.0755, 2, 3],
  [18.0905, 2, 4],
  [18.0995, 2, 5],
  [18.5, 3, 6],
  [19, 3, 7],
  [20, 3, 8],
  [21, 4, 9],
  [22, 4, 10],
  [23, 5, 11],
  [24, 6, 12],
  [25, 7, 14],
];

/** The 2e bonuses of a score such as `17`, `18/76` or `18(00)`; undefined if it is not one. */
export function findStrength(text: string): Strength | undefined {
  const [, whole, percentile] = /^(\d\d?)(?: ?[/(] ?(\d\d|100)%?\)?)?(?![\d/])/.exec(text.trim()) ?? [];
  const score = Number(whole);
  if (!(score >= 1) || (percentile !== undefined && score !== 18)) return undefined;
  const exact = percentile === undefined ? score : score + (Number(percentile) || 100) / 1000;
  const row = STRENGTHS.find(([upTo]) => exact <= upTo);
  return row && { score: percentile ? `18/${percentile.slice(-2)}` : String(score), hit: row[1], damage: row[2] };
}
