import { expect } from "vitest";
import { type Creature, describeRoutine } from "../../src/creatures/creature.ts";
import { readCreatures } from "../../src/creatures/read.ts";

/** The one creature of a text. */
export function one(text: string, game?: string): Creature {
  const { creatures } = readCreatures(text, { game });
  expect(creatures).toHaveLength(1);
  return creatures[0] as Creature;
}

/** A creature with these fields, and plain values in the others, so that any question is about these. */
export function beast(fields: Record<string, string | undefined>, game?: string): Creature {
  const all = Object.entries({ AC: "5", HD: "3", THAC0: "17", Dmg: "1d6", ...fields });
  return one(`Beast: ${all.flatMap(([label, value]) => (value ? [`${label} ${value}`] : [])).join("; ")}`, game);
}

export const asked = ({ questions }: Creature): string[] => questions.map(({ field }) => field);

export const routines = (creature: Creature): string => creature.routines.map(describeRoutine).join(" | ");

/** What a fight needs, on one line. */
export function gist(creature: Creature): string {
  const { name, count, ac, hitDice, hp, hpEach, thac0, attackBonus } = creature;
  const pair = (first?: number, second?: number): string => `${first ?? "-"}/${second ?? "-"}`;
  const parts = [
    count > 1 ? `${count} ${name}` : name,
    `AC ${pair(ac?.descending, ac?.ascending)}`,
    [hitDice, hpEach ?? hp].filter(Boolean).join(" = "),
    `hits ${pair(thac0, attackBonus)}`,
    routines(creature),
    ...asked(creature).map((field) => `${field}?`),
  ];
  return parts.join("; ");
}

export const gists = (text: string, game?: string): string[] => readCreatures(text, { game }).creatures.map(gist);
