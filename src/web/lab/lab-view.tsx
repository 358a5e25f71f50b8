import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../attempt.ts";
import { usePage, useStored } from "../page.ts";
import { Button, type Choices, Segments } from "../parts/controls.tsx";
import type { Store } from "../saving/store.ts";
import { Editor } from "./editor.tsx";
import { type Lab, recipeOf } from "./lab.ts";
import { MatchupForm } from "./matchup-form.tsx";
import { OddsView } from "./odds-view.tsx";
import type { LabProps } from "./props.ts";
import { RuleList } from "./rule-list.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { TrialsView } from "./trials-view.tsx";

const QUESTIONS: Choices<"odds" | "fight"> = [
  ["odds", "Matchup"],
  ["fight", "Whole fight"],
];

export function LabView({ store }: { store: Store<Lab> }): JSX.Element {
  const { tell } = usePage();
  const lab = useStored(store);
  const [question, setQuestion] = useState<"odds" | "fight">("odds");
  const [editing, setEditing] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const change: LabProps["change"] = (to) => {
    const { problem } = attempt(() => store.update(to));
    if (problem) tell(problem.message);
    return !problem;
  };
  const props = { lab, change };
  const rules = lab.chosen.map((choice) => recipeOf(lab, choice));
  const edited = lab.houseRules.find(({ file }) => file === editing);
  return (
    <div class="lab">
      <div class="lab-bar">
        <Segments label="What to study" value={question} choices={QUESTIONS} onChange={setQuestion} />
        <Button icon="link" onClick={() => setSharing(true)}>
          Share
        </Button>
      </div>
      <div class="lab-controls">
        <RuleList {...props} onEdit={setEditing} />
        {question === "odds" && <MatchupForm {...props} />}
      </div>
      <div class="lab-results">
        {edited && <Editor key={edited.file} {...props} rule={edited} onClose={() => setEditing(undefined)} />}
        {question === "odds" && <OddsView {...props} rules={rules} />}
        {/* Only hidden, so that a simulation outlasts a look at the matchup. */}
        <div hidden={question !== "fight"}>
          <TrialsView rules={rules} />
        </div>
      </div>
      {sharing && <ShareDialog lab={lab} onClose={() => setSharing(false)} />}
    </div>
  );
}
