import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rule, RuleRecipe } from "../../rules/rule.ts";
import { attempt } from "../attempt.ts";
import { rulesOnOffer } from "../lab/lab.ts";
import { usePage } from "../page.ts";
import { Button, Select, Tick } from "../parts/controls.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/notice.tsx";
import { optionsOf, ruleOf } from "../rules/recipes.ts";
import { SettingsForm, type Values } from "../rules/settings-form.tsx";
import { type Fight, otherSide, SIDES, type Side } from "./fight.ts";
import { setRule } from "./roster.ts";

interface RuleDialogProps {
  side: Side;
  rules: Fight["rules"];
  onClose: () => void;
}

export function RuleDialog({ side, rules, onClose }: RuleDialogProps): JSX.Element {
  const { perform, lab } = usePage();
  const [recipe, setRecipe] = useState(rules[side]);
  const [both, setBoth] = useState(ruleOf(rules.party) === ruleOf(rules.foes));
  const [refusal, setRefusal] = useState<string>();
  const plain = (each: RuleRecipe): Rule => ruleOf({ ...each, options: {} });
  // The side's rule may have come with an imported fight, or been edited in the lab since.
  const offered = new Set([...rulesOnOffer(lab.value), rules[side]].map(plain));
  const rule = ruleOf(recipe);
  const setOptions = (options: Values): void => {
    const { value, problem } = attempt(() => ruleOf({ ...recipe, options }));
    setRefusal(problem?.message);
    if (value) setRecipe(value.recipe);
  };
  const use = (): void => {
    onClose();
    perform(setRule(both ? SIDES : [side], recipe));
  };
  const actions = (
    <>
      <Tick ticked={both} onChange={setBoth}>
        For the {otherSide(side)} too
      </Tick>
      <Button kind="primary" onClick={use}>
        Use this rule
      </Button>
    </>
  );
  return (
    <Dialog title={`Rule for the ${side}`} actions={actions} onClose={onClose}>
      <Select
        label="Rule"
        value={plain(recipe)}
        choices={Array.from(offered, (each) => [each, each.name] as const)}
        onChange={(chosen) => setRecipe(chosen.recipe)}
      />
      <p>{rule.summary}</p>
      <SettingsForm key={rule.id} settings={optionsOf(rule)} values={recipe.options} onChange={setOptions} />
      {refusal && <Notice text={refusal} />}
      {rule.source && <p class="hint">From {rule.source}</p>}
    </Dialog>
  );
}
