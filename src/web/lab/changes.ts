// What can be done to the lab. Each gives a new one.
import { CritkitError } from "../../common/errors.ts";
import type { Understood } from "../../matchups/setup.ts";
import type { Rule } from "../../rules/rule.ts";
import { attempt } from "../attempt.ts";
import { ruleIn, ruleOf } from "../rules/recipes.ts";
import { type Choice, type Fields, type Lab, MOST_CHOSEN, MOST_HOUSE_RULES, recipeOf } from "./lab.ts";

export function withChoice(lab: Lab, choice: Choice, at = lab.chosen.length): Lab {
  const chosen = lab.chosen.toSpliced(at, 0, choice);
  if (chosen.length > MOST_CHOSEN) throw new CritkitError("limit", `The lab compares at most ${MOST_CHOSEN} rules.`);
  return { ...lab, chosen };
}

export function withOptionsAt(lab: Lab, at: number, options: Choice["options"]): Lab {
  const chosen = lab.chosen.map((choice, index) => (index === at ? { ...choice, options } : choice));
  for (const choice of chosen) ruleOf(recipeOf(lab, choice));
  return { ...lab, chosen };
}

/** Neither set of numbers is converted, because games differ in how. */
export function withOtherArmour(lab: Lab): Lab {
  const { thac0, bonus, ac, ...rest } = lab.matchup;
  return { ...lab, matchup: { ...rest, ...lab.otherArmour }, otherArmour: present({ thac0, bonus, ac }) };
}

export function withMatchup(lab: Lab, understood: Understood, level: number | undefined): Lab {
  const { thac0, bonus, ac, damage, hp, speed, attacks, multiplier, situational, aim } = understood;
  const turned = (thac0 === undefined) === (lab.matchup.thac0 === undefined) ? lab : withOtherArmour(lab);
  const opening = { multiplier: multiplier === 1 ? undefined : multiplier, situational: situational || undefined };
  const matchup = present({ thac0, bonus, ac, damage, hp, speed, level, attacks: attacks.join(":"), ...opening });
  return { ...turned, matchup, aim };
}

function present(fields: Readonly<Partial<Record<keyof Fields, string | number>>>): Fields {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([field, value]) => [field, String(value)]));
}

/** A file name that is made from `name`, and that no house rule has. */
export function freeFile({ houseRules }: Lab, name: string): string {
  const stem =
    name
      .replace(/\.\w+$/, "")
      .replace(/[^\w-]+/g, "-")
      .slice(0, 60) || "rule";
  for (let number = 1; ; number++) {
    const file = `${stem}${number > 1 ? `-${number}` : ""}.yaml`;
    if (!houseRules.some((rule) => rule.file === file)) return file;
  }
}

export function withHouseRule(lab: Lab, file: string, sound: string, text = sound): Lab {
  if (lab.houseRules.length >= MOST_HOUSE_RULES) {
    throw new CritkitError("limit", `The lab keeps at most ${MOST_HOUSE_RULES} house rules. Delete one first.`);
  }
  ruleIn(file, sound);
  return { ...lab, houseRules: [...lab.houseRules, { file, text, sound }] };
}

export function copyOf({ text, name }: Rule): string {
  return text.replace(/^name: *[^\s>|].*$/m, () => `name: ${JSON.stringify(`My ${name.replace(/^(The|My) /, "")}`)}`);
}

/** Text with a mistake is kept but not played. Options that the new text does not allow are dropped. */
export function withText(lab: Lab, file: string, text: string): Lab {
  const isSound = !attempt(() => ruleIn(file, text)).problem;
  const houseRules = lab.houseRules.map((rule) =>
    rule.file === file ? { file, text, sound: isSound ? text : rule.sound } : rule,
  );
  const holds = (choice: Choice): boolean => !attempt(() => ruleOf(recipeOf({ houseRules }, choice))).problem;
  return {
    ...lab,
    houseRules,
    chosen: lab.chosen.map((choice) => (holds(choice) ? choice : { ...choice, options: {} })),
  };
}

export function withoutHouseRule(lab: Lab, file: string): Lab {
  const houseRules = lab.houseRules.filter((rule) => rule.file !== file);
  return { ...lab, houseRules, chosen: lab.chosen.filter(({ id }) => id !== file) };
}

/** A link carries only the house rules that it compares. */
export function toShare(lab: Lab): Lab {
  return { ...lab, houseRules: lab.houseRules.filter(({ file }) => lab.chosen.some(({ id }) => id === file)) };
}

/** Takes up another lab's matchup and rules. No house rule is lost: one whose file name is taken gets another. */
export function merged(own: Lab, other: Lab): Lab {
  let lab = own;
  const files = new Map<string, string>();
  for (const { file, text, sound } of other.houseRules) {
    const twin = lab.houseRules.find((rule) => rule.text === text && rule.sound === sound);
    files.set(file, twin?.file ?? freeFile(lab, file));
    if (!twin) lab = withHouseRule(lab, files.get(file)!, sound, text);
  }
  const chosen = other.chosen.map((choice) => ({ ...choice, id: files.get(choice.id) ?? choice.id }));
  return { ...other, houseRules: lab.houseRules, chosen };
}
