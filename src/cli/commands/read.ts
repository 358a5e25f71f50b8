import { inField } from "../../common/errors.ts";
import { amendCreature } from "../../creatures/amend.ts";
import { type Creature, describeRoutine } from "../../creatures/creature.ts";
import { signed } from "../../dice/dice.ts";
import { loadCreatures } from "../../node/creatures.ts";
import type { JsonFlag, Pairs } from "../flags.ts";
import { type Line, labelled, styled, type Terminal } from "../terminal.ts";

interface ReadFlags extends JsonFlag {
  readonly game?: string;
  readonly set?: Pairs;
}

export async function runRead(
  { game, set, json }: ReadFlags,
  terminal: Terminal,
  [source = ""]: readonly string[],
): Promise<void> {
  const { creatures: read, warnings } = loadCreatures(source, { game });
  const creatures = set ? read.map((creature) => inField("set", () => amendCreature(creature, set, { game }))) : read;
  if (json) return terminal.json({ schemaVersion: 1, creatures, warnings });
  terminal.warn(warnings);
  await terminal.pourLines(creatures.flatMap(linesOf).slice(1));
}

function linesOf({ name, count, ac, hitDice, hp, thac0, attackBonus, routines, notes, questions }: Creature): Line[] {
  const pair = (first: number | undefined, second: number | string | undefined): string =>
    [first, second !== undefined && `[${second}]`].filter((part) => part || part === 0).join(" ");
  const entries = [
    { label: "AC", text: pair(ac?.descending, ac?.ascending) },
    { label: "Hit Dice", text: hitDice ?? "" },
    { label: "hp", text: String(hp ?? "") },
    { label: "THAC0", text: pair(thac0, attackBonus === undefined ? undefined : signed(attackBonus)) },
    ...routines.map((routine, index) => ({ label: index === 0 ? "Attacks" : "or", text: describeRoutine(routine) })),
    ...notes.map((text) => ({ label: "Note", text })),
    ...questions.map(({ message, field }) => ({ label: "Question", text: `${message} Answer with --set ${field}=….` })),
  ];
  return ["", styled("bold", count > 1 ? `${name} (${count})` : name), ...labelled(entries.filter(({ text }) => text))];
}
