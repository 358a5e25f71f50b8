// The rules that are compared: choosing them, setting their options, and starting a house rule.
import type { JSX } from "preact";
import { BASELINE_RULE } from "../../rules/rule.ts";
import { starterText } from "../../rules/texts.generated.ts";
import { usePage } from "../page.ts";
import { Button, OpenFile, Select } from "../parts/controls.tsx";
import { optionsOf, ruleOf, titleOf } from "../rules/recipes.ts";
import { SettingsForm } from "../rules/settings-form.tsx";
import { readSaved } from "../saving/format.ts";
import { copyOf, freeFile, merged, withChoice, withHouseRule, withOptionsAt, withText } from "./changes.ts";
import { type Choice, LAB_FORMAT, recipeOf, rulesOnOffer } from "./lab.ts";
import type { LabProps } from "./props.ts";
import { UseAtTable } from "./use-at-table.tsx";

interface RuleListProps extends LabProps {
  onEdit: (file: string) => void;
}

export function RuleList({ lab, change, onEdit }: RuleListProps): JSX.Element {
  const { tell } = usePage();
  const start = (name: string, text: string, options: Choice["options"] = {}, at?: number): void => {
    const file = freeFile(lab, name);
    if (change((now) => withChoice(withHouseRule(now, file, text), { id: file, options }, at))) onEdit(file);
  };
  const open = (text: string, name: string): void => {
    if (text.startsWith(`{"format":"${LAB_FORMAT.name}"`)) change((now) => merged(now, readSaved(LAB_FORMAT, text)));
    else openRule(text, name);
  };
  // A file with a mistake opens in the editor, where it can be mended. Until then it has no criticals.
  const openRule = (text: string, name: string): void => {
    const file = freeFile(lab, name);
    const blank = `name: ${file}\nextends: ${BASELINE_RULE}\n`;
    const added = change((now) =>
      withText(withChoice(withHouseRule(now, file, blank), { id: file, options: {} }), file, text),
    );
    if (added) onEdit(file);
  };
  return (
    <section class="panel stack" aria-label="Rules">
      <h2>Rules</h2>
      <ul class="rule-list">
        {lab.chosen.map((choice, at) => (
          <ChosenRule
            key={`${choice.id} ${at}`}
            {...{ lab, change, at }}
            onEdit={() => onEdit(choice.id)}
            onCopy={() => start(`my-${choice.id}`, copyOf(ruleOf(recipeOf(lab, choice))), choice.options, at + 1)}
          />
        ))}
      </ul>
      <Select
        label="Add a rule"
        unlabelled
        value={undefined}
        choices={[
          [undefined, "Add a rule…"],
          ...rulesOnOffer(lab).map((recipe) => [recipe.id, ruleOf(recipe).name] as const),
        ]}
        onChange={(id) => id && change((now) => withChoice(now, { id, options: {} }))}
      />
      <div class="fields">
        <Button icon="pencil" onClick={() => start("my-rule", starterText)}>
          Write a rule
        </Button>
        <OpenFile mostBytes={LAB_FORMAT.mostCharacters} onText={open} onProblem={tell}>
          Open a file
        </OpenFile>
      </div>
    </section>
  );
}

interface ChosenRuleProps extends LabProps {
  at: number;
  onEdit: () => void;
  onCopy: () => void;
}

function ChosenRule({ lab, change, at, onEdit, onCopy }: ChosenRuleProps): JSX.Element {
  const recipe = recipeOf(lab, lab.chosen[at]!);
  const rule = ruleOf(recipe);
  const isOwn = recipe.files.length > 0;
  const title = titleOf(rule);
  return (
    <li>
      <details>
        <summary>
          <b>{title}</b>
        </summary>
        <div class="stack">
          <p>{rule.summary}</p>
          <SettingsForm
            settings={[...optionsOf(rule), ...rule.inputs.filter(({ ask }) => !ask)]}
            values={recipe.options}
            onChange={(options) => change((now) => withOptionsAt(now, at, options))}
          />
          <UseAtTable recipe={recipe} />
        </div>
      </details>
      <div class="rule-tools">
        <Button
          kind="quiet"
          icon="pencil"
          label={isOwn ? `Edit ${title}` : `Edit a copy of ${title}`}
          onClick={isOwn ? onEdit : onCopy}
        />
        <Button
          kind="quiet"
          icon="close"
          label={`Leave out ${title}`}
          onClick={() => change((now) => ({ ...now, chosen: now.chosen.toSpliced(at, 1) }))}
        />
      </div>
    </li>
  );
}
