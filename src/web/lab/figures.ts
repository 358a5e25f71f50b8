// The lab's exact figures. This runs in a worker.
import { type CompareOptions, type Comparison, compare, compareLazily } from "../../matchups/compare.ts";
import type { Chart } from "../../reports/charts/chart.ts";
import { damageChart, figureChart, figureRow, killChart } from "../../reports/charts/odds-charts.ts";
import { FIGURES } from "../../reports/comparison.ts";
import { capital, describeMatchup } from "../../reports/figures.ts";
import type { RuleRecipe } from "../../rules/rule.ts";
import { ruleOf, titlesOf } from "../rules/recipes.ts";
import type { Fields } from "./lab.ts";

export interface Study {
  readonly matchup: Fields;
  readonly aim: boolean;
  readonly rules: readonly RuleRecipe[];
}

export function compareRules(study: Study): { comparison: Comparison; charts: Chart[] } {
  const { options, titleFor } = planOf(study);
  const found = compare(options);
  const comparison = { ...found, rows: found.rows.map((row) => ({ ...row, rule: titleFor(row.rule) })) };
  const { hp } = comparison.matchup;
  const named = comparison.rows.map((row) => ({ ...row, name: row.rule }));
  const subtitle = capital(describeMatchup(comparison.matchup));
  return { comparison, charts: [damageChart(named, subtitle, hp), ...(hp ? [killChart(named, subtitle)] : [])] };
}

export function acrossAc(study: Study & { readonly figure: string }): Chart {
  const { options, titleFor } = planOf(study);
  const figure = FIGURES.find(({ key }) => key === study.figure)!;
  const { matchup, rows } = compareLazily({ ...options, sweep: { ac: "thac0" in options ? "-10..10" : "10..30" } });
  const points = Array.from(rows, (row) => ({ ...figureRow(row, figure), rule: titleFor(row.rule) }));
  return figureChart(points, figure, capital(describeMatchup(matchup, ["ac"])), "ac");
}

function planOf({ matchup, aim, rules }: Study): { options: CompareOptions; titleFor(label: string): string } {
  const titles = titlesOf(rules.map(ruleOf));
  const byLabel = new Map(Array.from(titles, ([{ label }, title]) => [label, title]));
  // An empty THAC0 must be refused, because leaving it out would turn the AC round.
  const given = Object.entries(matchup).filter(([field, text]) => field === "thac0" || text.trim() !== "");
  return {
    options: { ...Object.fromEntries(given), aim, rule: [...titles.keys()] },
    titleFor: (label) => byLabel.get(label) ?? label,
  };
}
