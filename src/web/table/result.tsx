import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "../../reports/explain.ts";
import { minus } from "../../reports/figures.ts";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";
import { Facts } from "../parts/facts.tsx";
import { Icon } from "../parts/icon.tsx";
import { Remarks } from "../parts/notice.tsx";
import { ruleOf } from "../rules/recipes.ts";
import type { Play } from "./console.tsx";
import { isExample } from "./example.ts";
import type { Blow, Fight } from "./fight.ts";
import { clearTable } from "./roster.ts";
import type { Pair } from "./turn.ts";

type Outcome = Pick<Blow, "hit" | "critical">;

export function outcomeOf({ hit, critical }: Outcome): "critical" | "hit" | "miss" {
  return critical ? "critical" : hit ? "hit" : "miss";
}

export function aftermathOf({ target, hpLeft, damage }: Blow): string {
  if (damage === 0) return `${target} is unhurt`;
  return hpLeft > 0 ? `${target} has ${hpLeft} hp left` : `${target} falls`;
}

const VERDICTS = { critical: "Critical hit", hit: "Hit", miss: "Miss" };

/** The attack under way, or else the last one, with its arithmetic. */
export function Result({ fight, pair, play }: { fight: Fight; pair?: Pair; play?: Play }): JSX.Element {
  const { perform } = usePage();
  const ref = useRef<HTMLDivElement>(null);
  const { faces, side } = fight.turn;
  const blow = fight.log.findLast((entry) => entry.kind === "attack");
  const shown = useRef({ blow, dice: faces.length });
  useEffect(() => {
    const [last, dice] = [shown.current, faces.length];
    if (last.blow !== blow || dice > last.dice) ref.current?.scrollIntoView({ block: "nearest" });
    shown.current = { blow, dice };
  }, [blow, faces.length]);
  const rule = ruleOf(fight.rules[side]);
  return (
    <section class="result" aria-label="Result">
      <div ref={ref} aria-live="polite">
        {pair && play && faces.length > 0 ? (
          <UnderWay pair={pair} play={play} natural={faces[0]!} />
        ) : blow ? (
          <Landed key={fight.log.lastIndexOf(blow)} blow={blow} />
        ) : (
          <div class="blow waiting">
            <Icon name="d20" />
            <div>
              <h2>{rule.name}</h2>
              <p>{rule.summary}</p>
              {pair && <p class="hint">Pick one from each side. Then tap Roll, or tap the faces of your own dice.</p>}
            </div>
          </div>
        )}
      </div>
      {isExample(fight) && (
        <div class="example">
          <p class="hint">This fight is an example.</p>
          <Button kind="chip" onClick={() => perform(clearTable)}>
            Start my own
          </Button>
        </div>
      )}
      {play && <Remarks {...play.prepared.heading} about="this pair" />}
    </section>
  );
}

function Landed({ blow }: { blow: Blow }): JSX.Element {
  const { attacker, target, natural, damage, hit, lines, rule } = blow;
  return (
    <div class={`blow ${outcomeOf(blow)}`}>
      <div class="verdict">
        <Natural face={natural} />
        <div>
          <h2>{VERDICTS[outcomeOf(blow)]}</h2>
          <p title={rule}>
            {damage > 0
              ? `${attacker} strikes. ${aftermathOf(blow)}.`
              : `${attacker} ${hit ? "does not harm" : "misses"} ${target}.`}
          </p>
        </div>
        {damage > 0 && (
          <p class="damage">
            <strong>{damage}</strong> <small>damage</small>
          </p>
        )}
      </div>
      <Facts lines={lines} />
    </div>
  );
}

function UnderWay({ pair, play: { progress }, natural }: { pair: Pair; play: Play; natural: number }): JSX.Element {
  const outcome = outcomeSoFar(progress.steps);
  return (
    <div class={`blow ${outcome ?? ""}`}>
      <div class="verdict">
        <Natural face={natural} />
        <div>
          <h2>{outcome ? VERDICTS[outcome] : "Rolling"}…</h2>
          <p>
            {pair.attacker.creature.name} attacks {pair.target.creature.name}.
          </p>
        </div>
      </div>
      <Facts lines={explain(progress.steps)} />
    </div>
  );
}

/** As far as the steps so far settle it. A hit may yet prove to be a critical. */
export function outcomeSoFar(steps: Play["progress"]["steps"]): ReturnType<typeof outcomeOf> | undefined {
  const roll = steps.find((step) => step.kind === "attack");
  const critical = steps.some((step) => step.kind === "critical" && step.test.value);
  return roll && outcomeOf({ hit: roll.hit, critical });
}

export function Natural({ face }: { face: number }): JSX.Element {
  return (
    <span class="natural">
      <span class="unseen">Natural </span>
      {minus(face)}
    </span>
  );
}
