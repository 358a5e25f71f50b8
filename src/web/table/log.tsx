import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls.tsx";
import { Facts } from "../parts/facts.tsx";
import type { Blow, Entry } from "./fight.ts";
import { aftermathOf, Natural, outcomeOf } from "./result.tsx";

const PAGE = 40;
const VERBS = { critical: "lands a critical on", hit: "hits", miss: "misses" };

/** The newest entry is first. */
export function Log({ log }: { log: readonly Entry[] }): JSX.Element {
  const [most, setMost] = useState(PAGE);
  return (
    <section class="log" aria-label="Log">
      <h2>Log</h2>
      {log.length === 0 && <p class="hint">Every attack and change is noted here, and can be undone.</p>}
      <ol reversed>
        {log
          .slice(-most)
          .reverse()
          .map((entry, back) => (
            <li key={log.length - back}>
              {entry.kind === "note" ? <p class="hint">{entry.text}</p> : <Logged blow={entry} />}
            </li>
          ))}
      </ol>
      {log.length > most && <Button onClick={() => setMost(most + PAGE)}>Show earlier entries</Button>}
    </section>
  );
}

function Logged({ blow }: { blow: Blow }): JSX.Element {
  const { side, attacker, target, natural, damage, extraAttack, rule, lines } = blow;
  return (
    <details class={`${outcomeOf(blow)} ${side}`}>
      <summary>
        <Natural face={natural} />
        <span>
          <b>{attacker}</b> {VERBS[outcomeOf(blow)]} {target}
          {damage > 0 && (
            <small>
              {aftermathOf(blow)}
              {extraAttack && "; an extra attack"}
            </small>
          )}
        </span>
        {damage > 0 && <strong>{damage}</strong>}
      </summary>
      <Facts lines={[{ label: "Rule", text: rule }, ...lines]} />
    </details>
  );
}
