// The charts of duels and of simulations, each under one rule or several.
import { quantile } from "../dice/distribution.ts";
import type { Duel } from "../fights/duel.ts";
import type { Interval } from "../fights/estimates.ts";
import type { Simulation } from "../fights/figures.ts";
import { type Chart, type Point, type Series, thinned } from "./charts/chart.ts";
import { describeDuel, describeSimulation, duelSheet, FIGHT_FIGURES, MOST_LISTED, rulesOf } from "./fights.ts";

/** Bars have only their colour to tell them apart. */
const MOST_COLOURS = 7;

export function duelCharts(duels: readonly Duel[]): Chart[] {
  const subtitle = `${describeDuel(duels[0]!)}. Exact`;
  const endings = duelSheet(duels).columns.filter(({ key, isLabel }) => !isLabel && !key.endsWith("Rounds"));
  const series = endings.map(({ heading, value }) => ({
    name: heading,
    points: duels.map((duel) => ({ x: rulesOf(duel), y: Number(value(duel)) })),
  }));
  const ends = duels.map(({ rounds, stalemate }) => quantile(rounds.distribution, (1 - stalemate) * 0.99) ?? 0);
  const rounds = thinned(Array.from({ length: Math.max(4, ...ends) + 1 }, (_, round) => round));
  const lengths = duels.map((duel) => {
    const { distribution } = duel.rounds;
    let [next, over] = [0, 0];
    const points = rounds.map((round) => {
      for (; next < distribution.length && distribution[next]![0] <= round; next++) over += distribution[next]![1];
      return { x: round, y: over };
    });
    return { name: rulesOf(duel), points };
  });
  const yLabel = "Chance that it is over";
  return [
    barChart("How the duel ends", subtitle, "Chance", series),
    { title: "How long it lasts", subtitle, shape: "lines", xLabel: "Round", yLabel, isShare: true, series: lengths },
  ];
}

export function simulationCharts(simulations: readonly Simulation[]): Chart[] {
  const first = simulations[0]!;
  const bar = (x: string, y: number, [low, high]: Interval): Point => ({ x, y, low, high });
  const endings = FIGHT_FIGURES.filter(
    ({ isShare, tabled, of }) => isShare && (tabled === "always" || (tabled === "if-seen" && simulations.some(of))),
  ).map(({ heading, of }) => ({
    name: heading,
    points: simulations.map((each) => bar(rulesOf(each), of(each)!, of(each.intervals)!)),
  }));
  const yLabel = "Chance, with its 95% interval";
  const outcome = barChart("How the party fares", describeSimulation(first), yLabel, endings);

  const listed = first.party.slice(0, MOST_LISTED);
  const fall = (x: string, { party }: Simulation, index: number): Point =>
    bar(x, party[index]!.fall, party[index]!.intervals.fall);
  const byRule = simulations.length <= MOST_COLOURS;
  const falls = byRule
    ? simulations.map((each) => ({ name: rulesOf(each), points: listed.map(({ name }, at) => fall(name, each, at)) }))
    : listed
        .slice(0, MOST_COLOURS)
        .map(({ name }, at) => ({ name, points: simulations.map((each) => fall(rulesOf(each), each, at)) }));
  const shown = byRule ? listed.length : falls.length;
  const who = shown < first.party.length ? `The first ${shown} of the party` : "All of the party";
  const subtitle = simulations.length === 1 ? `${who}, under ${rulesOf(first)}` : `${who}, under each rule`;
  return [outcome, barChart("Each character's chance to fall", subtitle, yLabel, falls)];
}

function barChart(title: string, subtitle: string, yLabel: string, series: readonly Series[]): Chart {
  return { title, subtitle, shape: "bars", xLabel: "", yLabel, isShare: true, series };
}
