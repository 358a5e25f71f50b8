// The exact odds of the lab's matchup under each rule.
import type { JSX } from "preact";
import { comparisonSheet, FIGURES } from "../../reports/comparison.ts";
import { capital } from "../../reports/figures.ts";
import type { RuleRecipe } from "../../rules/rule.ts";
import { Button, Select } from "../parts/controls.tsx";
import { Notice, Remarks } from "../parts/notice.tsx";
import { isRunning, type Job, useJob } from "../work/use-job.ts";
import { ChartView } from "./chart-view.tsx";
import type { LabProps } from "./props.ts";
import { SheetView } from "./sheet-view.tsx";

export function OddsView({ lab, change, rules }: LabProps & { rules: readonly RuleRecipe[] }): JSX.Element {
  const { matchup, aim } = lab;
  const figures = FIGURES.filter(({ needsHp }) => !needsHp || matchup.hp?.trim());
  const figure = (figures.find(({ key }) => key === lab.figure) ?? figures[0]!).key;
  const study = rules.length > 0 ? { matchup, aim, rules } : undefined;
  const odds = useJob("compareRules", study);
  // It covers every AC, so a change of AC need not work it out or draw it again.
  const across = useJob("acrossAc", study && { ...study, matchup: { ...matchup, ac: "" }, figure });
  if (!study) return <Notice calm text="Add a rule, and its odds appear here." />;
  const { comparison, charts = [] } = odds.value ?? {};
  const problem = odds.problem ?? across.problem;
  return (
    <div class="findings" aria-busy={[odds, across].some(isRunning)}>
      <div class="floating">
        <Progress jobs={[odds, across]} />
      </div>
      {problem && <Notice text={problem.message} />}
      {comparison && (
        <div class="findings" inert={isStale(odds)}>
          <SheetView sheet={comparisonSheet(comparison)} name="comparison" tag="Exact" keyed>
            <Remarks {...comparison} about="this matchup" />
          </SheetView>
          <div class="charts">
            {charts.map((chart, at) => (
              <ChartView key={at} chart={chart} />
            ))}
          </div>
        </div>
      )}
      {across.value && (
        <ChartView chart={across.value} stale={isStale(across)}>
          <Select
            label="Across AC"
            value={figure}
            choices={figures.map(({ key, meaning }) => [key, capital(meaning)] as const)}
            onChange={(key) => change((now) => ({ ...now, figure: key }))}
          />
        </ChartView>
      )}
    </div>
  );
}

/** Figures that no longer answer the controls are greyed, unless their successors are a moment away. */
function isStale({ fresh, state }: Job<unknown>): boolean {
  return !fresh && state !== "working";
}

function Progress({ jobs }: { jobs: readonly Job<unknown>[] }): JSX.Element | null {
  const cancelled = jobs.filter(({ state }) => state === "cancelled");
  const each = (some: readonly Job<unknown>[], action: "cancel" | "retry") => (): void => {
    for (const job of some) job[action]();
  };
  if (jobs.some(({ state }) => state === "slow")) {
    return (
      <Notice calm text="Working out the exact odds…">
        <Button onClick={each(jobs.filter(isRunning), "cancel")}>Cancel</Button>
      </Notice>
    );
  }
  return cancelled.length > 0 ? (
    <Notice calm text="Cancelled. What is greyed is from before the last change.">
      <Button onClick={each(cancelled, "retry")}>Work it out</Button>
    </Notice>
  ) : null;
}
