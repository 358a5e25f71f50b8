// Who attacks whom, and with what chances.
import type { JSX } from "preact";
import { percent } from "../../reports/figures.ts";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { useJob } from "../work/use-job.ts";
import { type Combatant, type Fight, hpOf, standing } from "./fight.ts";
import { type Pair, pick, swapSides } from "./turn.ts";

interface PairingProps {
  fight: Fight;
  pair: Pair;
  /** The attack can be made, and so has chances. */
  ready: boolean;
}

export function Pairing({ fight, pair: { attacker, target, matchup }, ready }: PairingProps): JSX.Element {
  const { perform } = usePage();
  const { value, problem, fresh, state } = useJob("chances", ready ? matchup : undefined);
  const chances = ready && !problem && (fresh || state === "working") ? value : undefined;
  return (
    <div class="pair">
      <div>
        <div class="pairing">
          <Picker label="Attacker" fight={fight} picked={attacker} />
          attacks
          <Picker label="Target" fight={fight} picked={target} />
        </div>
        <p class="chances" aria-busy={state !== "done"} title={problem?.message}>
          {(["hit", "critical", "kill"] as const).map((chance) => (
            <span key={chance}>
              <b>{chances ? percent(chances[chance]) : "–"}</b> {chance}{" "}
            </span>
          ))}
        </p>
      </div>
      <Button icon="swap" label={`Let the ${target.side} attack`} onClick={() => perform(swapSides)} />
    </div>
  );
}

/** A name that opens the phone's own list, for when the roster has scrolled out of reach. */
function Picker({ label, fight, picked }: { label: string; fight: Fight; picked: Combatant }): JSX.Element {
  const { perform } = usePage();
  const able = standing(fight, picked.side);
  // A long name is cut short before its number, which is what tells one orc from the next.
  const [name, number] = picked.creature.name.split(/ (?=\d{1,3}$)/);
  return (
    <span class={`picker ${picked.side}`}>
      <b aria-hidden="true">
        <span>{name}</span> {number}
      </b>
      <Icon name="down" />
      <select
        aria-label={label}
        value={picked.id}
        onChange={({ currentTarget }) => perform(pick(able[currentTarget.selectedIndex]!))}
      >
        {able.map((one) => (
          <option key={one.id} value={one.id}>
            {one.creature.name} ({hpOf(fight, one)} hp)
          </option>
        ))}
      </select>
    </span>
  );
}
