// Choosing an attack, and playing it one die at a time.
import type { Progress } from "../../attack/chain.ts";
import { CritkitError } from "../../common/errors.ts";
import { withCommas } from "../../common/text.ts";
import type { Creature, CreatureAttack } from "../../creatures/creature.ts";
import type { Roller } from "../../dice/roller.ts";
import { type PreparedAttack, prepareAttack } from "../../matchups/attack.ts";
import type { Matchup } from "../../matchups/matchup.ts";
import { explain } from "../../reports/explain.ts";
import type { RuleRecipe } from "../../rules/rule.ts";
import { ruleOf, titleOf } from "../rules/recipes.ts";
import {
  type Action,
  type Blow,
  type Change,
  type Combatant,
  changed,
  type Fight,
  hpOf,
  type Manoeuvre,
  otherSide,
  pickedOn,
  standing,
  type Turn,
} from "./fight.ts";

/** Every die replays those before it, so an attack of endless dice would hold up the page. */
const MOST_FACES = 1_000;

/** A matchup as plain data, which a worker can be sent. */
export interface PlainMatchup extends Omit<Matchup, "rule"> {
  readonly rule: RuleRecipe;
}

export interface Pair {
  readonly attacker: Combatant;
  readonly target: Combatant;
  readonly matchup: PlainMatchup;
}

/** The attacks of all its routines: at the table the referee makes them one at a time. */
export function attacksOf({ creature }: Combatant): CreatureAttack[] {
  return creature.routines.flat().filter(({ damage }) => damage !== undefined);
}

/** The creature with only the attack that the turn has chosen. */
export function armed(attacker: Combatant, attack: number): Creature {
  const attacks = attacksOf(attacker);
  const chosen = attacks[attack] ?? attacks[0];
  return { ...attacker.creature, routines: chosen ? [[chosen]] : [] };
}

export function pairOf(fight: Fight): Pair | undefined {
  const { side, attack, manoeuvres, situational, inputs } = fight.turn;
  const [attacker, target] = [pickedOn(fight, side), pickedOn(fight, otherSide(side))];
  if (!attacker || !target) return undefined;
  const matchup: PlainMatchup = {
    rule: fight.rules[side],
    attacker: armed(attacker, attack),
    target: target.creature,
    hp: hpOf(fight, target),
    inReach: standing(fight, target.side).length > 1,
    situational,
    inputs,
    ...Object.fromEntries(manoeuvres.map((manoeuvre) => [manoeuvre, true])),
  };
  return { attacker, target, matchup };
}

export function withRule({ rule, ...matchup }: PlainMatchup): Matchup {
  return { ...matchup, rule: ruleOf(rule) };
}

export function prepare({ matchup }: Pair): PreparedAttack {
  return prepareAttack(withRule(matchup));
}

/** One attack at a time, because the referee may decline an extra attack or send it elsewhere. */
export function progressOf(prepared: PreparedAttack, { faces, ratings }: Pick<Turn, "faces" | "ratings">): Progress {
  return prepared.answer({ faces, ratings }, 1);
}

export function choose(label: string, choice: Partial<Turn>): Action {
  return (fight) => ({ label, fight: changed(fight, {}, choice) });
}

export function pick({ id, side, creature }: Combatant): Action {
  return (fight) => choose(`choosing ${creature.name}`, { picked: { ...fight.turn.picked, [side]: id } })(fight);
}

export const swapSides: Action = (fight) => choose("changing sides", { side: otherSide(fight.turn.side) })(fight);

export function toggle(manoeuvre: Manoeuvre, label: string): Action {
  return (fight) => {
    const { manoeuvres } = fight.turn;
    const rival = manoeuvre === "charge" ? "backstab" : manoeuvre === "backstab" && "charge";
    const others = manoeuvres.filter((each) => each !== manoeuvre && each !== rival);
    return choose(label, { manoeuvres: manoeuvres.includes(manoeuvre) ? others : [...others, manoeuvre] })(fight);
  };
}

export function tapFace(face: number): Action {
  return (fight) => play(fight, `the ${face}`, { ...fight.turn, faces: [...fight.turn.faces, face] });
}

/** Null skips the rating. */
export function rate(name: string, rating: number | null): Action {
  return (fight) => play(fight, `the ${name}`, { ...fight.turn, ratings: { ...fight.turn.ratings, [name]: rating } });
}

/** Rolls every die that is left, and stops for a rating. */
export function roll(roller: Roller): Action {
  return (fight) => play(fight, "the roll", fight.turn, roller);
}

function play(fight: Fight, label: string, turn: Turn, roller?: Roller): Change {
  const pair = pairOf(fight);
  if (!pair) throw new CritkitError("missing-input", "An attack needs someone standing on each side.");
  const prepared = prepare(pair);
  const faces = [...turn.faces];
  let progress = progressOf(prepared, turn);
  while (roller && progress.question?.kind === "die") {
    if (faces.push(roller(progress.question.sides)) > MOST_FACES) {
      throw new CritkitError("limit", `The page rolls at most ${withCommas(MOST_FACES)} dice for one attack.`);
    }
    progress = progressOf(prepared, { ...turn, faces });
  }
  const [attack] = progress.attacks;
  if (!attack) return { label, fight: { ...fight, turn: { ...turn, faces } } };

  const { attacker, target, matchup } = pair;
  const { natural, hit, critical, damage, extraAttack, steps } = attack;
  const hpLeft = progress.hpLeft as number;
  const blow: Blow = {
    kind: "attack",
    side: attacker.side,
    attacker: attacker.creature.name,
    target: target.creature.name,
    rule: titleOf(ruleOf(matchup.rule)),
    natural,
    hit,
    critical,
    damage,
    hpLeft,
    extraAttack,
    lines: explain(steps),
  };
  // A rating is of this weapon against this foe, so it stands for an extra attack on the same one.
  const ratings = extraAttack && hpLeft > 0 ? turn.ratings : {};
  const next: Turn = { ...turn, extra: extraAttack, manoeuvres: [], situational: 0, faces: [], ratings };
  const hp = { ...fight.hp, [target.id]: hpLeft };
  return { label, fight: { ...fight, hp, turn: next, log: [...fight.log, blow] } };
}
