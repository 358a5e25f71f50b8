import { badField } from "../common/errors.ts";
import { plainSigns, quote } from "../common/text.ts";
import { CREATURE_LIMITS } from "../creatures/creature.ts";

export const LONGEST_CYCLE = 12;

/** The attacks in each round of a cycle: `3/2` is 1 then 2, and `2:1` is written out. */
export function parseRate(rate: string | number): number[] {
  const text = plainSigns(String(rate)).replace(/\s+/g, "");
  const [, attacks, rounds] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.map(Number) ?? [];
  let counts: number[] = /^\d+(:\d+)*$/.test(text) ? text.split(":").map(Number) : [];
  if (attacks !== undefined && rounds !== undefined) {
    // The odd attack comes late, as 2e has it, unless that would leave the first round empty.
    const share = attacks < rounds ? Math.ceil : Math.floor;
    const by = (round: number): number => share((attacks * round) / rounds);
    counts = Array.from({ length: rounds }, (_, round) => by(round + 1) - by(round));
  }
  if (!counts[0]) throw badField("attacks", `must be 1 or more, written as 2, 3/2 or 2:1, not ${quote(rate)}.`);
  const { max } = CREATURE_LIMITS.attacks;
  if (counts.length > LONGEST_CYCLE || counts.some((count) => count > max)) {
    throw badField("attacks", `is limited to ${max} a round, in a cycle of ${LONGEST_CYCLE} rounds.`, "limit");
  }
  return counts;
}
