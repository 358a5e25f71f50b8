import { writeFileSync } from "node:fs";
import { CritkitError } from "../../common/errors.ts";
import { didYouMean, quote, wrap } from "../../common/text.ts";
import { fileError } from "../../node/files.ts";
import { loadRule } from "../../node/rules.ts";
import { DEFAULT_RULE, findRule, isRuleFile, RULE_IDS, type Rule } from "../../rules/rule.ts";
import { allowed, type Setting } from "../../rules/settings.ts";
import { starterText } from "../../rules/texts.generated.ts";
import type { JsonFlag } from "../flags.ts";
import { type Line, labelled, paragraph, styled, type Terminal, WIDTH } from "../terminal.ts";

const HEADING = { schemaVersion: 1, warnings: [] } as const;

export function listRules({ json }: JsonFlag, terminal: Terminal, [stray]: readonly string[]): void {
  if (stray !== undefined) {
    const hint = didYouMean(stray, ["list", "show", "new", "check"]) || ` To see a rule: critkit rules show ${stray}`;
    throw new CritkitError("bad-input", `"rules" has no command ${quote(stray)}.${hint}`);
  }
  const rules = RULE_IDS.map(findRule);
  if (json) terminal.json({ ...HEADING, rules: rules.map(factsOf) });
  else {
    terminal.print([
      ...labelled(
        rules.map(({ id, name, summary = name }) => ({ label: id, text: summary })),
        0,
      ),
      "",
      ...paragraph(
        `The default is ${DEFAULT_RULE}. "critkit rules show ID" gives a rule's options and rulings.`,
        "dim",
      ),
    ]);
  }
}

export async function showRule(
  { json, source }: JsonFlag & { readonly source?: boolean },
  terminal: Terminal,
  [label = ""]: readonly string[],
): Promise<void> {
  const rule = loadRule(label);
  if (json) return terminal.json({ ...HEADING, ...factsOf(rule), ...(source && { text: rule.text }) });
  if (source) return terminal.pour([rule.text]);
  const section = (heading: string, lines: readonly Line[]): Line[] =>
    lines.length === 0 ? [] : ["", styled("cyan", heading), ...lines];
  const bullets = (texts: readonly string[]): Line[] =>
    texts.flatMap((text) => wrap(text, WIDTH - 4).map((line, at) => `${at === 0 ? "  - " : "    "}${line}`));
  const needs = rule.needs.map((need) =>
    rule.inputs.some(({ name }) => name === need) ? `--input ${need}=N` : `--${need}`,
  );
  terminal.print([
    ...paragraph(`${rule.name} (${rule.label})`, "bold"),
    ...(rule.summary ? paragraph(rule.summary) : []),
    ...section("Needs", bullets(needs)),
    ...section("Options", labelled(rule.options.map(entryOf))),
    ...section("Inputs", labelled(rule.inputs.map(entryOf))),
    ...section("Rulings", bullets(rule.rulings)),
    ...section("Source", bullets(rule.source ? [rule.source] : [])),
  ]);
}

export async function newRule(
  { json, from }: JsonFlag & { readonly from?: string },
  terminal: Terminal,
  [name = "my-rule"]: readonly string[],
): Promise<void> {
  const text = from === undefined ? starterText : loadRule(from).text;
  if (name === "-") return json ? terminal.json({ ...HEADING, text }) : terminal.pour([text]);
  const file = isRuleFile(name) ? name : `${name}.yaml`;
  try {
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    throw fileError("write", file, error);
  }
  if (json) return terminal.json({ ...HEADING, file });
  terminal.print([
    `Wrote ${file}. Edit it, then try:`,
    `  critkit rules check ${file}`,
    `  critkit compare --rule ${file} --rule ${DEFAULT_RULE} --bonus 3 --ac 14 --hp 19 --damage 1d8+1 --speed 5`,
  ]);
}

function factsOf({ id, name, summary, source, rulings, options, inputs, needs }: Rule): object {
  return { id, name, summary, source, rulings, options, inputs, needs };
}

function entryOf(setting: Setting): { label: string; text: string } {
  const { name, value, help, ask, kind, min, max } = setting;
  const limited = kind === "choice" || min !== undefined || max !== undefined;
  return {
    label: value === undefined ? name : `${name}=${value}`,
    text: [help ?? ask, limited && `It is ${allowed(setting)}.`].filter(Boolean).join(" "),
  };
}
