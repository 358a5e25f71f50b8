// The values of a rule's inputs, the referee's rating of adequacy among them.
import type { ToHit } from "../attack/strike.ts";
import { badField } from "../common/errors.ts";
import { wholeField } from "../common/numbers.ts";
import { didYouMean, findName, quote } from "../common/text.ts";
import { type AdequacySuggestion, suggestAdequacy } from "../creatures/adequacy.ts";
import type { Creature } from "../creatures/creature.ts";
import type { Rule } from "../rules/rule.ts";
import { settingValue } from "../rules/settings.ts";
import type { Matchup } from "./matchup.ts";
import type { Remarks } from "./to-hit.ts";

const NO_INPUTS: ReadonlyMap<string, number> = new Map();
const ANY_RATING = { min: -100, max: 100 };

/** The suggested adequacy, on the rule's own scale. */
export function suggestionFor(
  rule: Rule,
  weapon: string | undefined,
  target: Creature | undefined,
  { acConvention, ac }: ToHit,
): AdequacySuggestion | undefined {
  const input = rule.inputs.find(({ name }) => name === "adequacy");
  if (!input || weapon === undefined) return undefined;
  const suggestion = suggestAdequacy(weapon, target ?? { ac: { [acConvention]: ac } });
  const { min = 1, max = 10 } = input;
  return suggestion && { ...suggestion, rating: min + Math.round(((suggestion.rating - 1) * (max - min)) / 9) };
}

export function inputsOf(
  rule: Rule,
  { adequacy, inputs }: Matchup,
  suggest: () => AdequacySuggestion | undefined,
  { warnings, notes }: Remarks,
): ReadonlyMap<string, number> {
  if (rule.inputs.length === 0 && adequacy === undefined && inputs === undefined) return NO_INPUTS;
  const values = new Map<string, number>();
  for (const { name, value } of rule.inputs) if (value !== undefined) values.set(name, Number(value));
  const names = rule.inputs.map(({ name }) => name);
  for (const [typed, value] of Object.entries(inputs ?? {})) {
    const input = rule.inputs[names.indexOf(findName(typed, names) ?? "")];
    if (!input) {
      const option = findName(
        typed,
        rule.options.map(({ name }) => name),
      );
      const hint = option ? ` It is an option: write --rule ${rule.id},${option}=${value}.` : didYouMean(typed, names);
      throw badField("input", `${quote(typed)} is not an input of the rule ${rule.id}.${hint}`);
    }
    values.set(input.name, Number(settingValue(input, value, `--input ${input.name}`, "inputs")));
  }
  if (adequacy === undefined) return values;

  const input = rule.inputs[names.indexOf("adequacy")];
  const auto = String(adequacy).trim().toLowerCase() === "auto";
  if (!input) {
    if (!auto) wholeField("adequacy", adequacy, ANY_RATING);
    warnings.push({ code: "unused-adequacy", message: `The rule ${rule.id} does not use adequacy.` });
  } else if (auto) {
    const suggestion = suggest();
    if (suggestion) {
      values.set(input.name, suggestion.rating);
      notes.push(`Adequacy ${suggestion.rating} is suggested for ${suggestion.reason}.`);
    } else {
      const message = "No adequacy can be suggested for an attack that is not a weapon of the table, so none is used.";
      warnings.push({ code: "no-suggestion", message });
    }
  } else values.set(input.name, Number(settingValue(input, adequacy, `--adequacy under ${rule.label}`, "adequacy")));
  return values;
}
