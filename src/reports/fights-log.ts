// A logged fight in words.
import { listOf, plural } from "../common/text.ts";
import type { FightLog, LoggedAttack } from "../fights/log.ts";
import { explain, type Line } from "./explain.ts";
import { minus } from "./figures.ts";

export function endingOf({ ending, rounds }: FightLog): string {
  const length = plural(rounds.length, "round");
  return {
    party: `The party wins in ${length}.`,
    foes: `The foes win in ${length}.`,
    bothFall: `Both sides fall, in ${length}.`,
    stalemate: "A stalemate: nobody who stands can harm a foe.",
    unfinished: `The fight still goes on after ${length}.`,
  }[ending];
}

export function roundHeading(log: FightLog, index: number): string {
  const { initiative, aiming } = log.rounds[index]!;
  const how = log.initiative === "speed" ? ", plus speed; low goes first" : "";
  const rolled = initiative ? ` Initiative: party ${initiative[0]}, foes ${initiative[1]}${how}.` : "";
  const aims = aiming.length === 0 ? "" : ` ${listOf(aiming)} ${aiming.length === 1 ? "aims" : "aim"}.`;
  return `Round ${index + 1}.${rolled}${aims}`;
}

/** `Hild hits Orc 2 for 6 (long sword: 17, needs 14). Orc 2 falls.` */
export function tellAttack(attack: LoggedAttack): string {
  const { attacker, target, weapon, isOpening, isExtra, natural, needed, hit, critical, damage, hpLeft } = attack;
  const roll = `(${weapon && weapon !== "attack" ? `${weapon}: ` : ""}${natural}, needs ${minus(needed)})`;
  const kind = isExtra ? "Extra attack: " : isOpening ? "Opening attack: " : "";
  const blow = `${kind}${attacker} ${hit ? "hits" : "misses"} ${target}`;
  if (damage === 0) return `${blow} ${roll}.`;
  const dealt = `${critical ? "critically for" : hit ? "for" : "but deals"} ${damage}`;
  return `${blow} ${dealt} ${roll}. ${hpLeft > 0 ? `${hpLeft} hp left` : `${target} falls`}.`;
}

/** The working of a critical, or of a hit with a bonus for opening. Of any other attack, only what the rule says. */
export function workingOf({ hit, critical, isOpening, steps }: LoggedAttack): Line[] {
  const inFull = critical || (hit && isOpening);
  return explain(steps.filter(({ kind }) => (inFull ? kind !== "attack" && kind !== "critical" : kind === "say")));
}
