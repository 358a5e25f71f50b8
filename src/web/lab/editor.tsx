// A house rule's text, with its mistakes marked at their lines.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../common/text.ts";
import { RULE_FORMAT } from "../../rules/format.ts";
import { attempt, type Problem } from "../attempt.ts";
import { Button } from "../parts/controls.tsx";
import { Facts } from "../parts/facts.tsx";
import { ruleIn } from "../rules/recipes.ts";
import { download } from "../saving/files.ts";
import { useJob } from "../work/use-job.ts";
import { withoutHouseRule, withText } from "./changes.ts";
import { type HouseRule, recipeOf } from "./lab.ts";
import type { LabProps } from "./props.ts";
import { UseAtTable } from "./use-at-table.tsx";

const GLOSSARY = [
  { label: "natural", text: "the face of the d20" },
  { label: "margin", text: "how far it beat the roll that it needed" },
  { label: "dice, modifier", text: "a roll of the weapon's dice, and what Strength and magic add" },
  { label: "plain, max", text: "a plain hit's damage, and the most that it can be" },
  { label: "multiplier", text: "for a charge or a backstab" },
  { label: "speed, level, hp", text: "the weapon's speed factor, the attacker's level, the foe's hit points" },
  { label: "survives(x)", text: "whether the foe would stand after x damage" },
  { label: "d6, explode(d6)", text: "dice of the rule's own" },
  { label: "die", text: "a new roll of one of the weapon's dice" },
  { label: "reroll(dice, 2)", text: "a roll in which each die that shows 2 or less is rolled once more" },
  { label: "if … then … else", text: "with and, or, not, ==, >= and <" },
];

interface EditorProps extends LabProps {
  rule: HouseRule;
  onClose: () => void;
}

export function Editor({ lab, change, rule: { file, text }, onClose }: EditorProps): JSX.Element {
  const mistake = useMemo(() => attempt(() => ruleIn(file, text)).problem, [text, file]);
  const recipe = recipeOf(lab, { id: file, options: {} });
  const check = useJob("check", recipe);
  const failures = (check.value?.examples ?? []).flatMap(({ name, failures }) =>
    failures.map(({ message, place }): Problem => ({ message: `Line ${place.line}, ${name}: ${message}`, place })),
  );
  const error = mistake ?? check.problem;
  const problems = error ? [error] : failures;
  const lines = text.split("\n");
  const area = useRef<HTMLTextAreaElement>(null);
  const [deleting, setDeleting] = useState(false);

  const goTo = (line: number, column = 1): void => {
    const at = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, column - 1);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(at, at);
    area.current?.closest("section")?.scrollIntoView({ block: "nearest" });
    const row = area.current?.previousElementSibling?.children[line - 1] as HTMLElement | undefined;
    area.current?.closest(".code")?.scrollTo({ top: (row?.offsetTop ?? 0) - 120 });
  };
  // It opens where a first change is likeliest.
  useLayoutEffect(
    () => goTo(mistake?.place?.line ?? Math.max(1, lines.findIndex((line) => line.startsWith("critical:")) + 1)),
    [],
  );

  return (
    <section class="panel stack editor" aria-label="Rule editor">
      <div class="panel-head">
        <h2>{file}</h2>
        <div class="row">
          <UseAtTable recipe={recipe} disabled={!!error} />
          <Button icon="download" onClick={() => download(file, text)}>
            Download
          </Button>
          <Button
            kind="quiet"
            icon="bin"
            onClick={() => (deleting ? change((now) => withoutHouseRule(now, file)) : setDeleting(true))}
          >
            {deleting ? "Delete it for good?" : "Delete"}
          </Button>
        </div>
        <Button kind="quiet" icon="close" label="Close the editor" onClick={onClose} />
      </div>
      <div class="code">
        <div>
          <ol aria-hidden="true">
            {lines.map((line, at) => {
              const marked = problems.some(({ place }) => place?.line === at + 1);
              return (
                <li key={at} class={marked ? (error ? "mistake" : "failure") : undefined}>
                  {line || " "}
                </li>
              );
            })}
          </ol>
          <textarea
            ref={area}
            aria-label="Rule text"
            aria-invalid={!!error}
            value={text}
            maxLength={RULE_FORMAT.mostCharacters}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={({ currentTarget: { value } }) => change((now) => withText(now, file, value))}
          />
        </div>
      </div>
      <div class="verdicts" role="status">
        {problems.map(({ message, place }) => (
          <button
            key={message}
            type="button"
            class={error ? "mistake" : "failure"}
            onClick={() => goTo(place?.line ?? 1, place?.column)}
          >
            {message}
          </button>
        ))}
        <p class="hint">
          {mistake
            ? "The figures are those of the last text that had no mistake."
            : !error && check.value && summaryOf(check.value.examples)}
        </p>
        {!error &&
          check.value?.warnings.map(({ message }) => (
            <p key={message} class="hint">
              {message.replace(`${file}:`, "Line ")}
            </p>
          ))}
      </div>
      <details>
        <summary>Words that a formula can use</summary>
        <Facts lines={GLOSSARY} />
      </details>
    </section>
  );
}

function summaryOf(examples: readonly { readonly failures: readonly unknown[] }[]): string {
  const passed = examples.filter(({ failures }) => failures.length === 0).length;
  if (examples.length === 0) return "The rule is sound.";
  const advice = passed < examples.length ? " If you meant the change, mend or remove the others." : "";
  return `The rule is sound, and agrees with ${passed} of ${plural(examples.length, "worked example")}.${advice}`;
}
