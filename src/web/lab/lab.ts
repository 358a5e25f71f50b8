// What the lab compares, as plain data. It is saved in the browser, and carried by links.
import * as z from "zod/mini";
import { FIGURES } from "../../reports/comparison.ts";
import { RULE_IDS, type RuleRecipe } from "../../rules/rule.ts";
import { builtIn, ruleOf, settings } from "../rules/recipes.ts";
import type { Format } from "../saving/format.ts";

export const MOST_CHOSEN = 20;
export const MOST_HOUSE_RULES = 50;

/** Each is named as in a matchup, and holds what was typed. With `thac0`, AC is descending. */
const TEXT_FIELDS = [
  "thac0",
  "bonus",
  "ac",
  "damage",
  "hp",
  "speed",
  "attacks",
  "adequacy",
  "multiplier",
  "situational",
  "level",
] as const;
export type FieldName = (typeof TEXT_FIELDS)[number];
export type Fields = Readonly<Partial<Record<FieldName, string>>>;

export interface HouseRule {
  readonly file: string;
  /** As it is typed, mistakes and all. */
  readonly text: string;
  /** The last text that had no mistake, which is the one that is played. */
  readonly sound: string;
}

/** A built-in rule's id or a house rule's file, with its options. */
export type Choice = Omit<RuleRecipe, "files">;

export interface Lab {
  readonly matchup: Fields;
  /** The THAC0, bonus and AC of the other way of counting armour, for switching back. */
  readonly otherArmour: Fields;
  readonly aim: boolean;
  readonly chosen: readonly Choice[];
  readonly houseRules: readonly HouseRule[];
  /** The key of the figure that is drawn across AC. */
  readonly figure: string;
}

export const FIRST_LAB: Lab = {
  matchup: { thac0: "13", ac: "5", damage: "1d8+3", hp: "19", speed: "5" },
  otherArmour: { bonus: "7", ac: "15" },
  aim: false,
  chosen: ["system-i", "checklist", "double-on-20"].map((id) => ({ id, options: {} })),
  houseRules: [],
  figure: "change",
};

export function recipeOf({ houseRules }: Pick<Lab, "houseRules">, { id, options }: Choice): RuleRecipe {
  const own = houseRules.find(({ file }) => file === id);
  return { id, files: own ? [{ file: id, text: own.sound }] : [], options };
}

/** House rules first. */
export function rulesOnOffer(lab: Lab): RuleRecipe[] {
  return [...lab.houseRules.map(({ file }) => recipeOf(lab, { id: file, options: {} })), ...RULE_IDS.map(builtIn)];
}

const fields = z.partialRecord(z.enum(TEXT_FIELDS), z.string());

const shape = z.object({
  matchup: fields,
  otherArmour: fields,
  aim: z.boolean(),
  chosen: z.array(z.object({ id: z.string(), options: settings })).check(z.maxLength(MOST_CHOSEN)),
  houseRules: z
    .array(z.object({ file: z.string().check(z.regex(/^[\w-]{1,80}\.yaml$/)), text: z.string(), sound: z.string() }))
    .check(z.maxLength(MOST_HOUSE_RULES)),
  figure: z.enum(FIGURES.map(({ key }) => key)),
});

/** Every rule that it names or holds must still be one. */
function checked(lab: Lab): Lab {
  for (const { file } of lab.houseRules) ruleOf(recipeOf(lab, { id: file, options: {} }));
  for (const choice of lab.chosen) ruleOf(recipeOf(lab, choice));
  return lab;
}

export const LAB_FORMAT: Format<Lab> = {
  name: "critkit-lab",
  version: 1,
  noun: "lab",
  mostCharacters: 1_000_000,
  shape: z.pipe(
    shape,
    z.transform((lab) => checked(lab)),
  ),
};

export const LINK_FORMAT: Format<Lab> = { ...LAB_FORMAT, noun: "link", mostCharacters: 300_000 };
