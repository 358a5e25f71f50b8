// Plays attacks with real faces.
import { CritkitError } from "../common/errors.ts";
import { withCommas } from "../common/text.ts";
import type { Dice } from "../dice/dice.ts";
import type { Pool } from "../rules/formula.ts";
import type { Operator } from "../rules/operators.ts";
import { Meter, Play, type Value } from "./play.ts";
import { programOf } from "./program.ts";
import type { Step } from "./steps.ts";
import type { Strike } from "./strike.ts";

export interface ResolvedAttack {
  readonly natural: number;
  /** The natural roll that gives a margin of 0. */
  readonly needed: number;
  readonly margin: number;
  readonly hit: boolean;
  readonly critical: boolean;
  readonly damage: number;
  /** Whether it earned another attack. */
  readonly extraAttack: boolean;
  readonly steps: readonly Step[];
}

/** Where faces and ratings come from. */
export interface Referee {
  /** `again` is true for the explosion of the die before. */
  face(sides: number, purpose: string, again: boolean): number;
  rating(name: string): number | undefined;
}

/** No chain of extra attacks is followed past this. */
export const LONGEST_CHAIN = 2_000;

const WORK = 5_000_000;

export function endlessChain(strike: Strike): CritkitError {
  const problem = `always or nearly always earns another attack, so the chain passes ${withCommas(LONGEST_CHAIN)}`;
  return new CritkitError("limit", `The rule ${strike.rule.id} ${problem}.`);
}

export class Resolver extends Play {
  readonly #referee: Referee;
  #inReach = false;

  /** One resolver has one budget, for an attack and its chain. */
  constructor(strike: Strike, referee: Referee) {
    super(strike, Infinity, new Meter(WORK, strike.rule.id, "takes too many steps or dice for one attack"));
    this.#referee = referee;
  }

  /** One attack. `inReach` says whether there is another foe for an extra attack. */
  attack(strike: Strike, hp: number, inReach: boolean): ResolvedAttack {
    const steps: Step[] = [];
    this.strike = strike;
    this.hp = hp;
    this.#inReach = inReach;
    this.steps = steps;
    programOf(strike.rule.mechanics, true)(this);
    const { natural, hit, critical, extraAttack } = this;
    const { needed } = strike;
    return {
      natural,
      needed,
      margin: natural - needed,
      hit,
      critical,
      damage: this.damage as number,
      extraAttack,
      steps,
    };
  }

  rollDice({ terms, plus }: Dice, sets: number, { explosion, rerollUpTo = 0, purpose }: Pool): number {
    const rolled: number[][] = [];
    let total = plus * sets;
    this.meter.spend(sets);
    for (let set = 0; set < sets; set++) {
      for (const { count, sides } of terms) {
        this.meter.spend(count * 10);
        for (let die = 0; die < count; die++) {
          let face = explosion?.primed ? sides : this.#referee.face(sides, purpose, false);
          const faces = [face];
          if (face <= rerollUpTo) {
            face = this.#referee.face(sides, "reroll", false);
            faces.push(face);
          }
          total += face;
          while (explosion && face === sides && sides > 1) {
            this.meter.spend(10);
            this.exploded = true;
            face = this.#referee.face(sides, purpose, true);
            faces.push(face);
            total += face - explosion.penalty;
          }
          rolled.push(faces);
        }
      }
    }
    this.faces = rolled;
    return total;
  }

  combine(operator: Operator, left: Value, right: Value): number {
    return operator.apply(left as number, right as number);
  }

  settle(value: Value): number {
    return value as number;
  }

  recall(slot: number): Value {
    return slot < 0 ? this.damage : (this.held[slot] as number);
  }

  rating(name: string): number | undefined {
    return this.#referee.rating(name);
  }

  hasTarget(): boolean {
    return this.#inReach || this.hp > (this.damage as number);
  }

  watchHp(): void {}

  reachRow(): void {}
}
