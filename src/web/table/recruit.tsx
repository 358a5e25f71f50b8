// What was understood of one stat block, before it joins the fight.
import type { JSX } from "preact";
import { openQuestions } from "../../creatures/amend.ts";
import type { Creature } from "../../creatures/creature.ts";
import { type Attempt, attempt } from "../attempt.ts";
import { TextField, Tick } from "../parts/controls.tsx";
import { Facts } from "../parts/facts.tsx";
import { Remarks } from "../parts/notice.tsx";
import { withTyped } from "./creature-form.tsx";
import { factsOf } from "./describe.ts";
import { Ask } from "./questions.tsx";

export interface Review {
  /** With the answers so far. */
  readonly creature: Creature;
  readonly wanted: boolean;
  /** As typed, if it was changed. */
  readonly count?: string;
}

export function reviewed({ creature, count = "" }: Review): Attempt<Creature> {
  return attempt(() => withTyped(creature, { count }));
}

export function Recruit({ review, onChange }: { review: Review; onChange: (review: Review) => void }): JSX.Element {
  const { value: creature = review.creature, problem } = reviewed(review);
  const { wanted, count = String(creature.count) } = review;
  return (
    <fieldset class="recruit stack" aria-label={creature.name}>
      <div class="recruit-head">
        <Tick ticked={wanted} onChange={(to) => onChange({ ...review, wanted: to })}>
          {creature.name}
        </Tick>
        {wanted && (
          <TextField
            label="How many"
            value={count}
            numeric
            invalid={!!problem}
            onInput={(to) => onChange({ ...review, count: to })}
          />
        )}
      </div>
      <Facts inline lines={factsOf(creature)} />
      {problem && <p class="warning">{problem.message}</p>}
      {(wanted ? openQuestions(creature, "both") : []).map((question) => (
        <Ask
          key={question.field}
          creature={creature}
          question={question}
          onAnswer={(to) => onChange({ creature: to, wanted })}
        />
      ))}
      {wanted && <Remarks notes={creature.notes} />}
    </fieldset>
  );
}
