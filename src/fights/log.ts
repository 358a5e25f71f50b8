// One fight with real dice, each attack played through the resolver so that it can be explained.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { endlessChain, LONGEST_CHAIN, type Referee, type ResolvedAttack, Resolver } from "../attack/resolver.ts";
import { badField } from "../common/errors.ts";
import { plural, withCommas } from "../common/text.ts";
import { type Blow, outcomeOf } from "./blows.ts";
import { type FightHeading, fightHeading } from "./field.ts";
import type { Start } from "./initiative.ts";
import { type Ending, Melee } from "./melee.ts";
import { type Both, both, type SideName } from "./muster.ts";
import { FIGHT_LIMITS, type FightOptions } from "./options.ts";
import type { Fighter, Side } from "./side.ts";
import { battleOf } from "./simulate.ts";

export interface LoggedAttack extends ResolvedAttack {
  /** The attacker's. */
  readonly side: SideName;
  readonly attacker: string;
  readonly target: string;
  readonly weapon?: string;
  /** It has a multiplier, a situational bonus or aim. */
  readonly isOpening: boolean;
  /** The attack before earned it. */
  readonly isExtra: boolean;
  /** The target's. It can be negative. */
  readonly hpLeft: number;
}

export interface LoggedRound {
  /** The dice that the party and the foes rolled, if they roll. */
  readonly initiative?: Both<number>;
  /** Who spends the round aiming. */
  readonly aiming: readonly string[];
  readonly attacks: readonly LoggedAttack[];
}

export interface LoggedFate {
  readonly name: string;
  /** At the start, as given or rolled. */
  readonly hp: number;
  readonly hpLeft: number;
}

export interface FightLog extends FightHeading {
  readonly seed: number;
  /** `party` and `foes` name the winner. An `unfinished` fight was cut off at the limit on rounds. */
  readonly ending: Ending;
  readonly rounds: readonly LoggedRound[];
  readonly party: readonly LoggedFate[];
  readonly foes: readonly LoggedFate[];
}

/** A log that would be cut off sooner than this is not worth starting. */
const FEWEST_ROUNDS = 20;

class LoggedMelee extends Melee {
  readonly rounds: LoggedRound[] = [];
  fullHp: Both<readonly number[]> = [[], []];
  #attacks: LoggedAttack[] = [];
  #chain = 0;
  readonly #referee: Referee = { face: (sides) => uniformInt(this.dice, 1, sides), rating: () => undefined };

  protected override playRound(start: Start): void {
    const sides = [this.party.fighters, this.foes.fighters] as const;
    if (this.round === 1) this.fullHp = both((side) => sides[side].map(({ hp }) => hp));
    const aiming = sides.flat().filter(({ firstRound }) => this.round < firstRound);
    this.#attacks = [];
    const initiative = start.faces && { initiative: start.faces };
    this.rounds.push({ ...initiative, aiming: aiming.map(({ name }) => name), attacks: this.#attacks });
    super.playRound(start);
  }

  protected override land({ strike }: Blow, target: Fighter, attacker: Fighter, enemy: Side): number {
    const attack = new Resolver(strike, this.#referee).attack(strike, target.hp, enemy.standing > 1);
    this.#attacks.push({
      side: enemy === this.foes ? "party" : "foes",
      attacker: attacker.name,
      target: target.name,
      ...(strike.name !== undefined && { weapon: strike.name }),
      isOpening: strike.aim || strike.multiplier > 1 || strike.toHit.situational !== 0,
      isExtra: this.#chain > 0,
      ...attack,
      hpLeft: target.hp - attack.damage,
    });
    // A kill starts the count afresh: the foes run out, so a chain of kills always ends.
    this.#chain = attack.extraAttack ? (attack.damage < target.hp ? this.#chain + 1 : 1) : 0;
    if (this.#chain > LONGEST_CHAIN) throw endlessChain(strike);
    return outcomeOf(attack.damage, attack.extraAttack);
  }
}

/** Plays one seeded fight, and keeps every blow. */
export function logFight(options: FightOptions): FightLog {
  const { field, targets, seed } = battleOf(options);
  const melee = new LoggedMelee(field, targets, true);
  if (melee.mostRounds < FEWEST_ROUNDS) {
    const most = withCommas(FIGHT_LIMITS.loggedAttacks / FEWEST_ROUNDS);
    throw badField("log", `is limited to fights of ${most} attacks a round.`, "limit");
  }
  const ending = melee.fight(seed, 0);
  const [party, foes] = both((side) =>
    (side === 0 ? melee.party : melee.foes).fighters.map(({ name, hp }, index) => ({
      name,
      hp: melee.fullHp[side][index]!,
      hpLeft: Math.max(0, hp),
    })),
  );
  const message = `The log is cut off at its limit of ${plural(melee.mostRounds, "round")}.`;
  const warnings = [...field.warnings, ...(ending === "unfinished" ? [{ code: "unfinished", message }] : [])];
  return { ...fightHeading({ ...field, warnings }), seed, ending, rounds: melee.rounds, party, foes };
}
