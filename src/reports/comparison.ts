// The figures by which rules are compared.
import { withCommas } from "../common/text.ts";
import type { Comparison, ComparisonRow, Figures } from "../matchups/compare.ts";
import { capital, decimal, describeMatchup, percent, percentMore } from "./figures.ts";
import type { Column, Sheet } from "./sheet.ts";

export interface Figure {
  readonly key: string;
  readonly heading: string;
  /** In full, for an axis or a legend. */
  readonly meaning: string;
  readonly isShare: boolean;
  readonly needsHp?: boolean;
  of(figures: Figures): number | null | undefined;
  show(value: number): string;
}

const CHANCE = { isShare: true, show: percent };

export const FIGURES: readonly Figure[] = [
  { key: "hit", heading: "Hit", meaning: "chance to hit", ...CHANCE, of: ({ attack }) => attack.hit },
  { key: "critical", heading: "Crit", meaning: "chance of a critical", ...CHANCE, of: ({ attack }) => attack.critical },
  {
    key: "criticalShare",
    heading: "Share",
    meaning: "share of hits that are criticals",
    ...CHANCE,
    of: ({ criticalShare }) => criticalShare,
  },
  {
    key: "mean",
    heading: "Mean",
    meaning: "mean damage a round",
    isShare: false,
    show: decimal,
    of: ({ round }) => round.mean,
  },
  {
    key: "change",
    heading: "Change",
    meaning: "change in the mean from no criticals",
    isShare: true,
    show: percentMore,
    of: ({ change }) => change,
  },
  {
    key: "percentile99",
    heading: "99th",
    meaning: "99th percentile of a round's damage",
    isShare: false,
    show: withCommas,
    of: ({ percentile99 }) => percentile99,
  },
  {
    key: "kill",
    heading: "Kill",
    meaning: "chance of a kill in one round",
    ...CHANCE,
    needsHp: true,
    of: ({ round }) => round.kill,
  },
  {
    key: "rounds",
    heading: "Rounds",
    meaning: "mean rounds to kill",
    isShare: false,
    needsHp: true,
    show: decimal,
    of: ({ roundsToKill }) => roundsToKill?.mean,
  },
];

export type AnyComparison = Comparison<Iterable<ComparisonRow>>;

export function comparisonSheet({ matchup, sweeps, rows }: AnyComparison): Sheet<ComparisonRow> {
  const figures = FIGURES.filter(({ needsHp }) => !needsHp || matchup.hp !== undefined);
  const labels = sweeps.map(
    (name): Column<ComparisonRow> => ({ key: name, heading: name, isLabel: true, value: ({ values }) => values[name] }),
  );
  return {
    title: capital(describeMatchup(matchup, sweeps)),
    columns: [
      ...labels,
      { key: "rule", heading: "Rule", isLabel: true, value: ({ rule }) => rule },
      ...figures.map(columnOf),
    ],
    rows,
    legend: figures
      .slice(1)
      .map(({ heading, meaning }) => `${heading}: ${meaning}.`)
      .join(" "),
  };
}

function columnOf({ key, heading, needsHp, of, show }: Figure): Column<ComparisonRow> {
  return {
    key,
    heading,
    value: of,
    show(row) {
      const value = of(row);
      return typeof value === "number" ? show(value) : needsHp ? "never" : "–";
    },
  };
}
