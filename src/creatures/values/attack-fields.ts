import { quote } from "../../common/text.ts";
import { type Draft, note } from "../draft.ts";
import { BY_HIT_DICE, hasRoll, hurts, readBlow } from "./blows.ts";
import { NO_DICE, pairBlows } from "./pairing.ts";
import { isOr, parsePhrases, splitAt } from "./phrases.ts";
import { readStrikes, type Strike, total } from "./strikes.ts";

export const NO_ATTACK = /^(nil|none|no|n\/a|-+|0|special|see below|special,? \(?see below\)?)$/;

/** `3 (2 claws, bite)` names its attacks in brackets. */
function namedInBrackets(strike: Strike): Strike[] {
  if (strike.name !== "" || strike.aside.length === 0) return [strike];
  const inner = readStrikes(strike.aside);
  const [routine = []] = splitAt(inner, ({ joint }) => isOr(joint));
  const [one] = routine;
  if (!one || NO_DICE.test(one.name)) return [strike];
  if (routine.length === 1)
    Object.assign(one, { count: strike.count, rate: strike.rate, printedCount: strike.printedCount });
  one.joint = strike.joint;
  return total(routine) === strike.count ? inner : [strike];
}

/** `1 x tusk/bite (2d6)` is one attack with two names. */
function joinTwinNames(strikes: Strike[]): Strike[] {
  return strikes.filter((strike, index) => {
    const next = strikes[index + 1];
    if (!next || next.count || strike.count !== 1 || strike.blows.length + strike.aside.length > 0) return true;
    if (
      next.blows.length === 0 ||
      next.blows[0]?.byWeapon !== undefined ||
      !(next.joint === "/" || next.joint === "or")
    )
      return true;
    Object.assign(next, { joint: strike.joint, count: 1, name: `${strike.name}/${next.name}` });
    return false;
  });
}

/** Counts as the grammar spells them: `3 per 2 rounds` is `3/2`, `up to 4` is `1-4`, and `claws (x2)` is `claws x2`. */
function plainCounts(attacks: string): string {
  return attacks
    .replace(/(\d) ?(?:attacks? )?(?:per|every|in|\/) ?(\d) ?(?:rounds|rnds|rds)\b/, "$1/$2")
    .replace(/(\d) (?:attacks? )?every other round/, "$1/2")
    .replace(/(?<=^|[,/] ?)up to (?=\d)/g, "1-")
    .replace(/(?<=[a-z]) ?\((x ?\d+)\)/g, " $1")
    .replace(/(?<=^|, |\b(?:and|or) )an? (?=[a-z])/g, "1 ");
}

/** The strikes of an attacks field, each with its blows from the damage field. */
export function strikesOf(draft: Draft, attacks: string, damage: string): Strike[] {
  // "1d4/1d4/1d8 (claw/claw/bite)" keeps the names of all in the last bracket.
  const [, rolls = "", names = ""] = /^([^()]*)\(([a-z ]+(?:\/[a-z ]+)+)\)$/.exec(damage) ?? [];
  if (names && [rolls, names].every((list) => String(list.split("/").length) === attacks))
    return strikesOf(draft, names, rolls.trim());
  // "claw/claw/bite 1d4/1d4/1d8" is both fields in one.
  const [, listed, dice] = /^([a-z ]+(?:\/[a-z ]+)+):? (\d[\dd+-]*(?:\/[\dd+-]+)+)$/.exec(attacks) ?? [];
  if (listed && dice && !damage) return strikesOf(draft, listed, dice);
  // In "1 (2)" the bracket is a second number of attacks, and not damage.
  const [, usual] = /^(\d+(?:\/\d)?) ?\(\d+(?:\/\d)?\)$/.exec(attacks) ?? [];
  if (usual && damage) {
    note(draft, "Attacks", `${quote(attacks)} is read as ${usual}.`);
    return strikesOf(draft, usual, damage);
  }
  const phrases = parsePhrases(plainCounts(attacks), { ratios: true });
  // Some blocks put the dice alone in the attacks field.
  const diceAlone = !damage && hasRoll(phrases) && /^[\dd+/, -]*d[\dd+/, -]*$/.test(attacks);
  let blows = parsePhrases(diceAlone ? attacks : damage).map(readBlow);
  if (BY_HIT_DICE.test(damage))
    blows = blows.slice(0, 1).map((blow) => ({ ...blow, text: damage, damage: undefined, unclear: true }));
  let strikes = diceAlone ? [] : readStrikes(phrases).flatMap(namedInBrackets);
  if (strikes.length === 0) strikes = [{ joint: "", name: "", blows: [], aside: [], effects: [], grouped: false }];
  const last = strikes.at(-1) as Strike;
  // "claw/claw/bite (1d4/1d4/1d8)" keeps the damage of all in the last bracket.
  if (
    strikes.length > 1 &&
    last.blows.filter(hurts).length > 1 &&
    strikes.every((one) => one === last || one.blows.length === 0)
  ) {
    blows = last.blows.splice(0);
  }
  for (const effect of strikes.flatMap(({ effects }) => effects))
    note(draft, "Attacks", `${quote(effect)} is not applied.`);

  const bare = strikes.filter(({ name }) => name === "");
  if (bare.length > 0 && strikes.every(({ name }) => name === "" || NO_DICE.test(name))) {
    const lists = splitAt(blows, ({ joint }) => isOr(joint));
    const alternatives = bare.every(({ joint }, index) => index === 0 || isOr(joint));
    if (bare.length > 1 && !alternatives && lists.length === 1 && total(bare) === blows.length) {
      for (const strike of bare) strike.blows = blows.splice(0, strike.count);
    } else if (bare.length > 1 && lists.length === bare.length && lists.every((list) => list.some(hurts))) {
      for (const strike of bare) strike.blows = lists.shift() ?? [];
    } else if (bare.length > 1 && bare.every((strike) => strike.blows.length === 0)) {
      // Beside a list of damage, the count that fits the list is meant.
      const fitting = bare.find(({ count }) => count === lists[0]?.length && (count ?? 0) > 1);
      if (fitting) note(draft, "Attacks", `${quote(attacks)} is read as ${fitting.count}, to fit the damage.`);
      return [{ ...(fitting ?? { ...(bare[0] as Strike), printedCount: attacks }), joint: "", blows }];
    } else if (bare[0]?.blows.length === 0) bare[0].blows = blows;
    return strikes;
  }
  for (const { text, damage } of pairBlows(strikes, blows)) {
    if (damage || !NO_ATTACK.test(text)) note(draft, "Attacks", `${quote(text)} is not applied.`);
  }
  return joinTwinNames(strikes);
}
