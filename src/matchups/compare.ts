// Rules side by side, over any sweep.
import { lackOf } from "../attack/compile.ts";
import type { AcConvention, Strike } from "../attack/strike.ts";
import { CritkitError, type Warning } from "../common/errors.ts";
import { findName } from "../common/text.ts";
import { makeDamage } from "../dice/damage.ts";
import { quantile, tidy } from "../dice/distribution.ts";
import type { AssaultOdds } from "../odds/odds.ts";
import { meanOfRound } from "../odds/odds.ts";
import { Workbench } from "../odds/workbench.ts";
import { asRule, BASELINE_RULE, findRule, RULE_IDS, type Rule, withOptions } from "../rules/rule.ts";
import { checkFields, type Matchup } from "./matchup.ts";
import { hpChances, oddsOf } from "./odds.ts";
import { distinct, type Heading, headingOf, type Setup, setUp } from "./setup.ts";
import { type Axis, axesOf, pointsOf, type Sweep, type SweepValue, settingsOf } from "./sweep.ts";

export interface CompareOptions extends Omit<Matchup, "rule"> {
  /** With none, every built-in rule that the matchup can serve. */
  readonly rule?: Rule | string | readonly (Rule | string)[];
  readonly sweep?: Sweep;
}

export interface Figures extends AssaultOdds {
  /** The share of hits that are criticals. */
  readonly criticalShare: number;
  /** How much more a round deals than with no criticals: 0.1 is 10% more. Null if that deals nothing. */
  readonly change: number | null;
  /** The 99th percentile of a round's damage. */
  readonly percentile99: number;
}

export interface ComparisonRow extends Figures {
  readonly rule: string;
  readonly values: Readonly<Record<string, SweepValue>>;
}

export interface Comparison<Rows = readonly ComparisonRow[]> extends Omit<Heading, "rule"> {
  readonly acConvention: AcConvention;
  readonly rules: readonly string[];
  /** The names that were swept. `matchup` shows the first of their values. */
  readonly sweeps: readonly string[];
  /** How many values each of them has. */
  readonly sweepSizes: readonly number[];
  readonly leftOut: readonly { readonly rule: string; readonly reason: string }[];
  readonly cells: number;
  readonly rows: Rows;
}

const MOST_WARNINGS = 20;
/** Past this many remembered probabilities it starts afresh, so that a long sweep's memory does not grow. */
const MOST_REMEMBERED = 200_000;

export function compare(options: CompareOptions): Comparison {
  const comparison = compareLazily(options);
  return { ...comparison, rows: [...comparison.rows] };
}

/** As `compare`, but each row is worked out as it is read. Every value is checked before the first. */
export function compareLazily(options: CompareOptions): Comparison<Iterable<ComparisonRow>> {
  checkFields(options, ["sweep"]);
  const { rule: given = [], sweep = {}, ...matchup } = options;
  const chosen = [given].flat().map(asRule);
  const offered =
    chosen.length > 0 ? chosen : [BASELINE_RULE, ...RULE_IDS.filter((id) => id !== BASELINE_RULE)].map(findRule);
  const axes = axesOf(sweep, offered);
  const first = axes.map(({ values }) => values[0]!);
  const cellOf = cellMaker(matchup, axes, offered);

  const plain = setUp(
    matchupAt({ ...matchup, adequacy: undefined, inputs: undefined }, axes, first),
    findRule(BASELINE_RULE),
  );
  const { speed, level } = plain.assault.opening;
  const known: Record<string, unknown> = { speed, level, hp: plain.hp };
  const leftOut: { rule: string; reason: string }[] = [];
  const rules = offered.filter(({ id, needs }) => {
    const lacking = chosen.length === 0 && needs.find((need) => known[need] === undefined);
    if (lacking) leftOut.push({ rule: id, reason: lackOf(id, lacking).message });
    return !lacking;
  });

  // Each value is tried beside the first of the others, which finds a bad one without visiting every cell.
  const warnings = new Map<string, Warning>();
  const notes = new Set<string>();
  for (const point of [
    first,
    ...axes.flatMap(({ values }, axis) => values.slice(1).map((value) => first.with(axis, value))),
  ]) {
    for (const rule of rules) {
      const setup = cellOf(rule, point);
      for (const warning of setup.warnings)
        if (warnings.size < MOST_WARNINGS)
          warnings.set(warning.code === "unlikely-ac" ? warning.code : warning.message, warning);
      for (const note of setup.notes) if (notes.size < MOST_WARNINGS) notes.add(note);
    }
  }
  const { rule: _, ...heading } = headingOf({ ...plain, notes: [...notes] });
  const omissions = leftOut.map(({ rule, reason }) => ({
    code: "rule-left-out",
    message: `${rule} is left out. ${reason}`,
  }));
  return {
    ...heading,
    warnings: distinct([...warnings.values(), ...omissions]),
    rules: rules.map(({ label }) => label),
    sweeps: axes.map(({ name }) => name),
    sweepSizes: axes.map(({ values }) => values.length),
    leftOut,
    cells: axes.reduce((cells, { values }) => cells * values.length, rules.length),
    rows: { [Symbol.iterator]: () => rowsOf(rules, axes, cellOf) },
  };
}

type CellMaker = (rule: Rule, point: readonly SweepValue[]) => Setup;

function* rowsOf(rules: readonly Rule[], axes: readonly Axis[], cellOf: CellMaker): Generator<ComparisonRow> {
  const bench = new Workbench();
  const baseline = findRule(BASELINE_RULE);
  let [known, baselines, remembered] = [new Map<Rule, Map<string, Figures>>(), new Map<string, number>(), 0];
  for (const point of pointsOf(axes)) {
    const values: Record<string, SweepValue> = {};
    for (const [index, { name }] of axes.entries()) values[name] = point[index]!;
    for (const rule of rules) {
      const setup = cellOf(rule, point);
      const key = keyOf(setup);
      let figures = known.get(setup.rule)?.get(key);
      if (!figures) {
        if (remembered > MOST_REMEMBERED) [known, baselines, remembered] = [new Map(), new Map(), 0];
        const plainMean = baselines.get(key) ?? meanUnder(baseline, setup, bench);
        figures = figuresOf(
          inCell(rule, values, () => oddsOf(setup, bench)),
          plainMean,
        );
        baselines.set(key, plainMean);
        known.set(setup.rule, (known.get(setup.rule) ?? new Map()).set(key, figures));
        const { attack, round, roundsToKill } = figures;
        remembered +=
          attack.distribution.length + round.distribution.length + (roundsToKill?.distribution.length ?? 0) + 10;
      }
      yield { rule: rule.label, values, ...figures };
    }
  }
}

/** Gives each rule only what is meant for it: a flag for one rule's input is no fault in the others. */
function cellMaker(matchup: Matchup, axes: readonly Axis[], rules: readonly Rule[]): CellMaker {
  const reads = (rule: Rule, name: string): boolean =>
    findName(
      name,
      rule.inputs.map((input) => input.name),
    ) !== undefined;
  const meant = (rule: Rule, name: string): boolean => reads(rule, name) || !rules.some((other) => reads(other, name));
  const plans = new Map(
    rules.map((rule) => {
      const inputs =
        matchup.inputs && Object.fromEntries(Object.entries(matchup.inputs).filter(([name]) => meant(rule, name)));
      const own = axes.flatMap(({ name, field }, index) => (!field && findName(name, settingsOf(rule)) ? [index] : []));
      return [
        rule,
        { base: { ...matchup, inputs }, rated: meant(rule, "adequacy"), own, variants: new Map<string, Rule>() },
      ];
    }),
  );
  return (rule, point) => {
    const { base, rated, own, variants } = plans.get(rule)!;
    let variant = rule;
    if (own.length > 0) {
      const key = own.map((index) => point[index]).join();
      if (variants.size > 1_000) variants.clear();
      variant =
        variants.get(key) ??
        withOptions(rule, Object.fromEntries(own.map((index) => [axes[index]!.name, point[index]!])));
      variants.set(key, variant);
    }
    const cell = matchupAt(base, axes, point);
    return setUp(rated ? cell : { ...cell, adequacy: undefined }, variant);
  };
}

function matchupAt(matchup: Matchup, axes: readonly Axis[], point: readonly SweepValue[]): Matchup {
  const cell: Record<string, unknown> = { ...matchup };
  for (const [index, { field }] of axes.entries()) if (field) cell[field] = point[index];
  return cell;
}

/** All that the odds depend on but the rule. Matchups that need the same roll have the same key. */
function keyOf({ assault: { opening, cycle }, hp, inReach }: Setup): string {
  const strikeKey = ({ needed, dice, damage, multiplier, aim, speed, level, inputs }: Strike): string =>
    `${needed} ${dice} ${damage.modifier} ${multiplier} ${aim} ${speed} ${level} ${inputs.size > 0 ? [...inputs] : ""}`;
  const simple = cycle.length === 1 && cycle[0].length === 1 && cycle[0][0] === opening;
  const rounds = simple ? "" : cycle.map((round) => round.map(strikeKey).join()).join(";");
  return `${strikeKey(opening)}|${rounds}|${typeof hp === "object" ? makeDamage(hp) : hp}|${inReach}`;
}

function meanUnder(rule: Rule, { assault: { opening, cycle }, hp }: Setup, bench: Workbench): number {
  const changed = new Map([opening, ...cycle[0]].map((strike) => [strike, { ...strike, rule }]));
  const [first, ...others] = cycle[0].map((strike) => changed.get(strike)!);
  const assault = { opening: changed.get(opening)!, cycle: [[first!, ...others]] } as const;
  return meanOfRound(assault, hp === undefined ? undefined : hpChances(hp), bench);
}

function figuresOf(odds: AssaultOdds, plainMean: number): Figures {
  const { attack, round } = odds;
  return {
    ...odds,
    criticalShare: attack.hit > 0 ? tidy(attack.critical / attack.hit) : 0,
    change: plainMean > 0 ? tidy(round.mean / plainMean) - 1 : null,
    percentile99: quantile(round.distribution, 0.99) ?? 0,
  };
}

function inCell<Result>(rule: Rule, values: Readonly<Record<string, SweepValue>>, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const where = Object.entries(values).map(([name, value]) => `${name}=${value}`);
    if (!(error instanceof CritkitError) || where.length === 0) throw error;
    throw new CritkitError(error.code, `${error.message} (${rule.label}, at ${where.join(", ")})`, { field: "sweep" });
  }
}
