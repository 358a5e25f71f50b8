// Which way armour class counts in a matchup, and the numbers of the attack roll.
import type { ToHit } from "../attack/strike.ts";
import { badField, type Warning } from "../common/errors.ts";
import { wholeField } from "../common/numbers.ts";
import { parseArmourClass } from "../creatures/armour-class.ts";
import { type ArmourClass, CREATURE_LIMITS, type Creature } from "../creatures/creature.ts";
import { findGame, printedAc, toHitNumbers } from "../creatures/games.ts";
import { MATCHUP_LIMITS, type Matchup } from "./matchup.ts";

export interface Remarks {
  readonly warnings: Warning[];
  /** Readings that were chosen, and numbers that were derived. */
  readonly notes: string[];
}

/** Which way a bare AC counts against this attacker, or undefined if its block serves both ways. */
export function conventionOf(matchup: Matchup, attacker: Creature | undefined): ToHit["acConvention"] | undefined {
  if (matchup.thac0 !== undefined) return "descending";
  if (!attacker) return "ascending";
  const printed = (field: "thac0" | "attackBonus"): boolean =>
    attacker[field] !== undefined && !attacker.derived?.includes(field);
  if (printed("thac0") !== printed("attackBonus")) return printed("thac0") ? "descending" : "ascending";
  if (printed("thac0")) return undefined;
  if (attacker.game !== undefined) return findGame(attacker.game).acConvention;
  return attacker.thac0 === undefined ? "ascending" : "descending";
}

export function toHitOf(
  matchup: Matchup,
  attacker: Creature | undefined,
  target: Creature | undefined,
  { warnings, notes }: Remarks,
): ToHit {
  const bonus = wholeField("bonus", matchup.bonus ?? 0, MATCHUP_LIMITS.bonus);
  const thac0 = matchup.thac0 === undefined ? undefined : wholeField("thac0", matchup.thac0, CREATURE_LIMITS.thac0);
  const given = matchup.ac === undefined ? target?.bareAc : parseArmourClass(matchup.ac);
  let ac: ArmourClass;
  if (typeof given === "number") {
    const convention = conventionOf(matchup, attacker) ?? (given < 10 ? "descending" : "ascending");
    if (attacker || matchup.ac === undefined) notes.push(`AC ${given} is read as ${convention}.`);
    if (convention === "ascending" ? given < 9 : given > 10) warnings.push(unlikely(given, convention));
    ac = convention === "ascending" ? { ascending: given } : { descending: given };
  } else if (given ?? target) ac = given ?? printedAc(target as Creature);
  else throw badField("ac", "is needed, or a --target that has one.", "missing-input");

  const stated = attacker && (attacker.thac0 ?? attacker.attackBonus) !== undefined;
  const unskilled = matchup.bonus !== undefined || ac.ascending !== undefined ? 0 : undefined;
  const numbers = stated ? attacker : thac0 === undefined ? { attackBonus: unskilled } : { thac0 };
  const found = toHitNumbers(numbers, ac, matchup.game ?? attacker?.game ?? target?.game);
  notes.push(...found.notes);
  return {
    acConvention: found.acConvention,
    ac: found.ac,
    thac0: found.thac0,
    bonus: found.bonus + bonus,
    situational: 0,
  };
}

function unlikely(ac: number, convention: ToHit["acConvention"]): Warning {
  const advice =
    convention === "ascending" ? "For descending AC, give --thac0." : "For ascending AC, leave out the THAC0.";
  return {
    code: "unlikely-ac",
    message: `AC ${ac} is read as ${convention}, where it is worse than no armour. ${advice}`,
  };
}
