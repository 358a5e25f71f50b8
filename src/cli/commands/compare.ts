import { badField } from "../../common/errors.ts";
import { didYouMean, findName, listOf, quote, withCommas } from "../../common/text.ts";
import { type ComparisonRow, compareLazily } from "../../matchups/compare.ts";
import { loadRule } from "../../node/rules.ts";
import { type Chart, MOST_SERIES } from "../../reports/charts/chart.ts";
import {
  damageChart,
  type FigureRow,
  figureChart,
  figureRow,
  killChart,
  type NamedOdds,
  rowName,
} from "../../reports/charts/odds-charts.ts";
import { type AnyComparison, comparisonSheet, FIGURES } from "../../reports/comparison.ts";
import { capital, describeMatchup } from "../../reports/figures.ts";
import type { Pairs, TableFlags } from "../flags.ts";
import { type MatchupFlags, withMatchupOf } from "../matchup.ts";
import { printSheet } from "../output.ts";
import { jsonOf, notesOf, type Terminal } from "../terminal.ts";

interface CompareFlags extends MatchupFlags, TableFlags {
  readonly rule?: readonly string[];
  readonly sweep?: Pairs;
  readonly chart?: string;
}

/** Keeps what its charts need from each row as it passes. */
interface Drawing {
  keep(row: ComparisonRow): void;
  charts(): Chart[];
}

const CHARTS = ["damage", "kill-by-round", ...FIGURES.map(({ key }) => key)];

export async function runCompare(flags: CompareFlags, terminal: Terminal): Promise<void> {
  const { svg, sweep } = flags;
  if (flags.chart !== undefined && svg === undefined) throw badField("chart", "needs --svg FILE.");
  const rule = flags.rule?.map(loadRule);
  const comparison = withMatchupOf(flags, (matchup) => compareLazily({ ...matchup, rule, sweep }));
  const drawing = svg === undefined ? undefined : drawingOf(comparison, flags.chart);
  function* rows(): Generator<ComparisonRow> {
    let done = 0;
    const progress = (): string => `${withCommas(done)} of ${withCommas(comparison.cells)} cells`;
    for (const row of comparison.rows) {
      done++;
      terminal.progress(progress);
      drawing?.keep(row);
      yield row;
    }
  }
  const watched = { ...comparison, rows: rows() };
  if (flags.json) await terminal.pour(jsonPieces(watched));
  else {
    terminal.warn(comparison.warnings);
    await printSheet(comparisonSheet(watched), flags, terminal);
    if (flags.csv || flags.markdown) terminal.remark(notesOf(comparison.notes));
    else terminal.print(notesOf(comparison.notes));
  }
  if (svg !== undefined && drawing) (await import("../svg.ts")).saveCharts(svg, drawing.charts());
}

function* jsonPieces({ rows, ...heading }: AnyComparison): Generator<string> {
  yield `${jsonOf(heading).slice(0, -1)},"rows":[`;
  let comma = "";
  for (const row of rows) {
    yield comma + jsonOf(row);
    comma = ",";
  }
  yield "]}\n";
}

function drawingOf({ matchup, sweeps, cells, sweepSizes }: AnyComparison, asked: string | undefined): Drawing {
  const [along] = sweeps;
  const name = asked === undefined ? along && "mean" : findName(asked, CHARTS);
  if (asked !== undefined && !name) {
    throw badField(
      "chart",
      `cannot be ${quote(asked)}.${didYouMean(asked, CHARTS) || ` It can be ${listOf(CHARTS, "or")}.`}`,
    );
  }
  const figure = FIGURES.find(({ key }) => key === name);
  const hasHp = matchup.hp !== undefined;
  if (!hasHp && (figure?.needsHp || name === "kill-by-round")) throw badField("chart", `${name} needs --hp.`);
  const lines = figure ? cells / (sweepSizes[0] ?? cells) : cells;
  if (lines > MOST_SERIES) {
    const problem = `would draw ${withCommas(lines)} lines, past the limit of ${MOST_SERIES}`;
    throw badField("svg", `${problem}. Name fewer rules with --rule, or sweep less.`, "limit");
  }
  const subtitle = capital(describeMatchup(matchup, sweeps));
  if (figure) {
    const kept: FigureRow[] = [];
    return {
      keep: (row) => kept.push(figureRow(row, figure)),
      charts: () => [figureChart(kept, figure, subtitle, along)],
    };
  }
  const all: NamedOdds[] = [];
  return {
    keep: (row) => all.push({ ...row, name: rowName(row) }),
    charts: () => [
      ...(name === "kill-by-round" ? [] : [damageChart(all, subtitle, along ? undefined : matchup.hp)]),
      ...(name === "damage" || !hasHp ? [] : [killChart(all, subtitle)]),
    ],
  };
}
