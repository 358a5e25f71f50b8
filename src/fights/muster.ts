// Reads the two sides, and checks that each creature is fit to fight.
import { badField, CritkitError, inField } from "../common/errors.ts";
import { switchField } from "../common/numbers.ts";
import { quote, withCommas } from "../common/text.ts";
import { amendCreature, openQuestions } from "../creatures/amend.ts";
import type { Creature } from "../creatures/creature.ts";
import { readCreatures } from "../creatures/read.ts";
import { conventionOf, type Remarks } from "../matchups/to-hit.ts";
import { asRule, type Rule } from "../rules/rule.ts";
import {
  COMBATANT_FIELDS,
  type Combatant,
  checkNames,
  type DuelOptions,
  type Entrant,
  FIGHT_LIMITS,
  type Tactics,
} from "./options.ts";

export const SIDES = ["party", "foes"] as const;
export type SideName = (typeof SIDES)[number];

/** One for the party and one for the foes. */
export type Both<T> = readonly [party: T, foes: T];

export function both<T>(make: (side: 0 | 1) => T): Both<T> {
  return [make(0), make(1)];
}

/** All who share one stat block. */
export interface Troop {
  readonly creature: Creature;
  readonly rule: Rule;
  readonly tactics: Tactics;
  readonly rollHp: boolean;
}

export interface Muster {
  readonly rules: Both<Rule>;
  readonly troops: Both<readonly Troop[]>;
}

export function muster(options: DuelOptions, remarks: Remarks): Muster {
  const { game } = options;
  const rules = both((side) => asRule(side === 0 ? options.rule : (options.foeRule ?? options.rule)));
  const troops = both((side) => {
    const name = SIDES[side];
    const enlisted = combatantsOf(options[name]).flatMap((each) => enlist(each, name, rules[side], game, remarks));
    if (!(headcount(enlisted) > 0)) throw badField(name, "is empty. Each side needs a creature.", "missing-input");
    return enlisted;
  });
  const count = headcount(troops.flat());
  if (count > FIGHT_LIMITS.combatants) {
    const limit = withCommas(FIGHT_LIMITS.combatants);
    throw new CritkitError("limit", `${withCommas(count)} combatants are past the limit of ${limit} in a fight.`);
  }
  refuseOpen("party", troops[0], troops[1]);
  refuseOpen("foes", troops[1], troops[0]);
  return { rules, troops };
}

export function headcount(troops: readonly Troop[]): number {
  return troops.reduce((count, { creature }) => count + creature.count, 0);
}

export function combatantsOf(side: Entrant | readonly Entrant[] | undefined): Combatant[] {
  return [side ?? []].flat().map((entrant) => {
    const bare = typeof entrant !== "object" || entrant === null || "routines" in entrant;
    return bare ? { creature: entrant } : entrant;
  });
}

function enlist(
  combatant: Combatant,
  side: SideName,
  sideRule: Rule,
  game: string | undefined,
  remarks: Remarks,
): Troop[] {
  checkNames(combatant, COMBATANT_FIELDS, "combatant");
  const { creature: given, rule, set = {}, rollHp, ...tactics } = combatant;
  const { creatures, warnings } =
    typeof given === "object" && given?.routines
      ? { creatures: [given], warnings: [] }
      : inField(side, () => readCreatures(String(given ?? ""), { game }));
  remarks.warnings.push(...warnings);
  const switches = { aim: switchField("aim", tactics.aim), charge: switchField("charge", tactics.charge) };
  const own = rule === undefined ? undefined : asRule(rule);
  return creatures.map((read) => {
    const asRead = Object.keys(set).length === 0 && (game === undefined || game === read.game);
    const creature = asRead ? read : amendCreature(read, set, { game });
    remarks.notes.push(...creature.notes.map((note) => `${creature.name}: ${note}`));
    if (own) remarks.notes.push(`${creature.name}: It fights under a rule of its own, ${own.label}.`);
    return {
      creature,
      rule: own ?? sideRule,
      tactics: { ...tactics, ...switches, backstab: switchField("backstab", tactics.backstab) },
      rollHp: switchField("rollHp", rollHp),
    };
  });
}

const MOST_QUESTIONS = 10;

function refuseOpen(side: SideName, troops: readonly Troop[], enemies: readonly Troop[]): void {
  // As in a matchup, a THAC0 settles which way the AC that it attacks counts.
  const byThac0 = enemies.every(
    ({ creature }) => creature.routines.length === 0 || conventionOf({}, creature) === "descending",
  );
  const lines = troops.flatMap((troop) => {
    const { name } = troop.creature;
    const open = openQuestions(troop.creature, "both").filter(({ code }) => !(byThac0 && code === "ac-direction"));
    return [...open, ...lacks(troop)].map(({ field, message }) => {
      const answer = `${side === "party" ? "--set" : "--foe-set"} ${quote(`${name}:${field}=…`)}`;
      return `${message.includes(name) ? "" : `${name}: `}${message} Answer with ${field === "game" ? "--game" : answer}.`;
    });
  });
  if (lines.length === 0) return;
  const more = lines.splice(MOST_QUESTIONS).length;
  if (more > 0) lines.push(`And ${withCommas(more)} more.`);
  throw new CritkitError("missing-input", lines.join("\n"), { field: side });
}

/** What the stat block had no cause to ask for, but this fight needs. */
function lacks({ creature, rule, tactics, rollHp }: Troop): { field: string; message: string }[] {
  const use = tactics.aim
    ? "to aim"
    : tactics.backstab
      ? "to backstab"
      : rule.needs.includes("level") && `by ${rule.id}`;
  const level = use && creature.level === undefined && creature.routines.length > 0;
  const hitDice = rollHp && creature.hitDice === undefined;
  return [
    ...(level ? [{ field: "level", message: `A level is needed ${use}.` }] : []),
    ...(hitDice ? [{ field: "hd", message: "Hit Dice are needed to roll hit points." }] : []),
  ];
}
