import type { JSX } from "preact";
import type { RuleRecipe } from "../../rules/rule.ts";
import { usePage } from "../page.ts";
import { Button } from "../parts/controls.tsx";
import { ruleOf, titleOf } from "../rules/recipes.ts";
import { SIDES } from "../table/fight.ts";
import { setRule } from "../table/roster.ts";

export function UseAtTable({ recipe, disabled }: { recipe: RuleRecipe; disabled?: boolean }): JSX.Element {
  const { perform, tell } = usePage();
  const use = (): void => {
    if (perform(setRule(SIDES, recipe))) tell(`Both sides at the table now use ${titleOf(ruleOf(recipe))}.`);
  };
  return (
    <Button icon="d20" disabled={disabled} onClick={use}>
      Use at the table
    </Button>
  );
}
