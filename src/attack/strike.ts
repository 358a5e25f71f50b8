import type { Damage } from "../dice/damage.ts";
import type { Rule } from "../rules/rule.ts";

export type AcConvention = "ascending" | "descending";

/** The numbers that decide what an attack roll needs. */
export interface ToHit {
  readonly acConvention: AcConvention;
  readonly ac: number;
  /** Present when AC is descending. */
  readonly thac0: number | undefined;
  readonly bonus: number;
  readonly situational: number;
}

/** One attack with one weapon at one foe, checked and ready to roll. */
export interface Strike {
  readonly rule: Rule;
  /** The weapon, if it has a name. */
  readonly name: string | undefined;
  readonly damage: Damage;
  /** The weapon's dice, as they are written. */
  readonly dice: string;
  readonly toHit: ToHit;
  /** The natural roll that gives a margin of 0. */
  readonly needed: number;
  readonly multiplier: number;
  readonly aim: boolean;
  readonly speed: number | undefined;
  readonly level: number | undefined;
  /** The rule's inputs that have a value. A switch is 1 or 0. */
  readonly inputs: ReadonlyMap<string, number>;
}

/** Every attack that one attacker makes at one foe. */
export interface Assault {
  /** Takes the place of the first attack of the first round. It alone has a multiplier, a situational bonus or aim. */
  readonly opening: Strike;
  /** The attacks of each round, over and over. The first round is never empty. */
  readonly cycle: readonly [readonly [Strike, ...Strike[]], ...(readonly Strike[])[]];
}

export function neededToHit({ ac, thac0, bonus, situational }: ToHit): number {
  return (thac0 === undefined ? ac : thac0 - ac) - bonus - situational;
}
