import { plural, quote } from "../../common/text.ts";
import { parseDamage } from "../../dice/damage.ts";
import type { Dice } from "../../dice/dice.ts";
import { CREATURE_LIMITS, describeRoutine } from "../creature.ts";
import { ask, type Draft, type DraftAttack, forget, note } from "../draft.ts";
import { WEAPONS, weaponWithin } from "../weapons.ts";
import { NO_ATTACK, strikesOf } from "./attack-fields.ts";
import { ABILITY, type Blow, hurts } from "./blows.ts";
import { askWhich } from "./numbers.ts";
import { isWeapon, NO_DICE } from "./pairing.ts";
import { isOr, LONGEST_VALUE, splitAt, within } from "./phrases.ts";
import { type Strike, singular, total } from "./strikes.ts";

/** The name of an attack that the text does not name. */
export const UNNAMED = "attack";

/** Words that make the brackets after damage a remark, and not the attack's name. */
const REMARK = /^(due|to|with|if|from|vs|see|includ\w+)$/;
/** Attacks that most games settle with a saving throw. */
const SAVED_AGAINST = /\b(breath|spray|gaze)/;
const THROWN = /\b(rock|boulder|stone|bow|crossbow|longbow|shortbow|sling|javelin|thrown|breath)s?\b/;

export function attackOf(draft: Draft, strike: Pick<Strike, "name"> & Partial<Strike>, blow?: Blow): DraftAttack {
  const { count = 1, rate, printedCount, bonus = blow?.bonus } = strike;
  for (const text of blow?.notes ?? []) note(draft, "Attacks", text);
  const label =
    blow?.damage && !blow.hasEffect && !blow.words.some((word) => REMARK.test(word))
      ? blow.words.filter(
          (word) => !/^(by|each|per|hps?|points?|pts?|of|damage|round|type)$/.test(word) && !ABILITY.test(word),
        )
      : [];
  const name =
    strike.name || (label.length <= 3 && label.join(" ")) || (blow?.byWeapon === undefined ? UNNAMED : "weapon");
  const printedDamage = blow?.damage ? undefined : blow?.text;
  return {
    name: count > 1 || printedCount ? singular(name) : name,
    count,
    rate,
    printedCount,
    bonus,
    damage: blow?.damage,
    printedDamage,
    byWeapon: blow?.byWeapon,
  };
}

/** Whether `1d8+1/1d12+1` is one weapon's damage against smaller and against large foes. */
function goesBySize({ name, asRatio }: Strike, [usual, large, ...more]: readonly Blow[]): boolean {
  if (!usual?.damage || !large?.damage || more.length > 0) return false;
  const named = weaponWithin(name) ?? weaponWithin(large.words.join(" "));
  const sameDice = (damage: string, { terms }: Dice): boolean =>
    JSON.stringify(parseDamage(damage).dice.terms) === JSON.stringify(terms);
  return (
    usual.damage !== large.damage &&
    usual.words.length === 0 &&
    (named ? [named.weapon] : asRatio ? WEAPONS : []).some(
      ({ dice, largeDice }) => sameDice(usual.damage as string, dice) && sameDice(large.damage as string, largeDice),
    )
  );
}

/** One attack for each blow, where there are as many blows as attacks; else a question. */
function spread(draft: Draft, strike: Strike, blows: readonly Blow[], first: boolean): DraftAttack[] {
  const [blow] = blows as [Blow];
  const repeats = blows.map(({ repeat = 1 }) => ({ count: repeat }));
  const sum = total(repeats);
  if (blows.length === 1 && blow.repeat === undefined) return [attackOf(draft, strike, blow)];
  // Ten times a roll is as likely to be one great blow.
  const counted = strike.count ?? (repeats.some(({ count }) => count >= 10) ? blows.length : sum);
  const fits = counted === sum && repeats.every(({ count }) => within(count, CREATURE_LIMITS.attacks));
  const printed = blows.map(({ text }) => text).join("/");
  if (goesBySize(strike, blows)) {
    const attack = attackOf(draft, strike, blows[1]);
    note(draft, "Attacks", `${quote(printed)} is read as ${blow.damage}, or ${attack.damage} against a large foe.`);
    return [{ ...attack, damage: blow.damage, largeDamage: attack.damage }];
  }
  if (fits || (strike.printedCount && blows.length > 1)) {
    if (first && strike.count === undefined && sum > 1)
      note(draft, "Attacks", `no number is given, so ${quote(printed)} is read as ${sum} attacks in a round.`);
    return blows.map((one, index) =>
      attackOf(draft, { ...strike, name: singular(strike.name), count: fits ? repeats[index]?.count : 1 }, one),
    );
  }
  if (blows.length > 1 && blows.every(({ damage }) => damage === blow.damage) && strike.rate)
    return [attackOf(draft, strike, blow)];
  if (first && strike.count === 1 && blows.length > 1 && blows.every(({ damage }) => damage)) {
    askWhich(
      draft,
      "damage",
      "Damage",
      printed,
      blows.map(({ damage }) => damage as string),
    );
  } else if (first && blows.length > 1) {
    const message = `damage ${quote(printed)} does not pair with ${plural(counted, "attack")}. What does each deal?`;
    ask(draft, "mismatch", "damage", message);
  }
  return [attackOf(draft, strike, { ...blow, damage: undefined, text: printed, notes: [] })];
}

/** The ways to make a strike: `1d4/1d4 or 2d6` is two. */
function waysOf(draft: Draft, strike: Strike, first: boolean): DraftAttack[][] {
  const { blows } = strike;
  // "Broad sword or dagger" offers weapons of the table.
  if (
    blows.length > 1 &&
    blows.every((blow, at) => !hurts(blow) && weaponWithin(blow.text) && (at === 0 || isOr(blow.joint)))
  )
    return blows.map((blow) => [{ ...attackOf(draft, strike, blow), byWeapon: blow.byWeapon ?? 0 }]);
  const byWeapon = blows.findLast((blow) => blow.byWeapon !== undefined);
  for (const blow of blows) {
    if (!hurts(blow) && blow.byWeapon === undefined && blows.length > 1)
      note(draft, "Attacks", `${quote(blow.text)} is not applied.`);
  }
  const lists = splitAt(blows, ({ joint }) => isOr(joint))
    // A slash keeps the place of an attack without dice; a comma only adds a remark.
    .map((list) =>
      list.filter((blow) => hurts(blow) || blow.joint === "/" || (blow === list[0] && list[1]?.joint === "/")),
    )
    .filter((list) => list.some(hurts));
  if (lists.length === 0) return [[attackOf(draft, strike, byWeapon ?? blows[0])]];
  const several = (lists[0] as Blow[]).length > 1;
  return lists.map((list, index) => {
    const count = index > 0 && (several || list.length > 1) ? undefined : strike.count;
    const attacks = spread(draft, { ...strike, count }, list, first && index === 0);
    return attacks.map((attack) =>
      byWeapon && attacks.length === 1 ? { ...attack, byWeapon: byWeapon.byWeapon } : attack,
    );
  });
}

/** Without an attack's alternatives that deal no damage, and with like attacks counted together. */
function tidyRoutine(draft: Draft, routine: readonly DraftAttack[], doubtful: ReadonlySet<DraftAttack>): DraftAttack[] {
  const kept: DraftAttack[] = [];
  for (const attack of routine) {
    const previous = kept.at(-1);
    if (!attack.damage && attack.byWeapon === undefined && !doubtful.has(attack)) {
      const printed = attack.printedDamage && attack.printedDamage !== attack.name ? ` (${attack.printedDamage})` : "";
      const lack = /\dd\d/.test(printed) ? "deals no ordinary damage" : "has no damage dice";
      note(draft, "Attacks", `${quote(attack.name + printed)} ${lack}, and is left out.`);
    } else if (
      previous?.damage &&
      !attack.rate &&
      !attack.printedCount &&
      JSON.stringify({ ...previous, count: 0 }) === JSON.stringify({ ...attack, count: 0 })
    ) {
      kept[kept.length - 1] = { ...previous, count: previous.count + attack.count };
    } else kept.push(attack);
  }
  return kept;
}

/** Keeps the routines that deal damage. If none does, the first stays, to be asked about. */
export function setRoutines(
  draft: Draft,
  routines: readonly DraftAttack[][],
  doubtful: ReadonlySet<DraftAttack> = new Set(),
): void {
  const usable = (attack: DraftAttack): boolean =>
    attack.damage !== undefined || attack.byWeapon !== undefined || doubtful.has(attack);
  if (!routines.some((routine) => routine.some(usable))) {
    draft.routines = routines.slice(0, 1);
    return;
  }
  const tidied = routines
    .map((routine) => tidyRoutine(draft, routine, doubtful))
    .filter((routine) => routine.length > 0);
  for (const { name } of tidied[0]?.filter((attack) => SAVED_AGAINST.test(attack.name)) ?? [])
    note(draft, "Attacks", `its ${name} is fought as an attack roll, with no saving throw.`);
  draft.routines = [...new Map(tidied.map((routine) => [JSON.stringify(routine), routine])).values()];
}

/** Reads the attacks field and the damage field together. Either may be empty. */
export function readRoutines(draft: Draft, attacks: string, damage: string): void {
  forget(draft, "Attacks", "attacks", "damage", "routine");
  if (attacks.length > LONGEST_VALUE) {
    draft.routines = [[{ name: UNNAMED, count: 1, printedCount: `${attacks.slice(0, 40)}...` }]];
    return;
  }
  // A dash beside real damage is only an empty field.
  const blank = /^-+$/.test(attacks) && /\d/.test(damage);
  if (!blank && (NO_ATTACK.test(attacks) || (attacks === "" && /^(nil|none|0)$/.test(damage)))) {
    draft.routines = [];
    note(
      draft,
      "Attacks",
      `it makes no attack roll${/\d/.test(damage) && damage !== "0" ? `, so damage ${quote(damage)} is not applied` : ""}.`,
    );
    return;
  }
  const strikes = strikesOf(draft, blank ? "" : attacks.replace(/^att /, ""), damage).filter(
    ({ count }) => count !== 0,
  );
  const slashed = strikes.filter(({ joint, blows }) => joint === "/" && blows.length > 0 && /\d\) ?\//.test(attacks));
  if (slashed.length > 0) {
    const either = strikes.every(({ count = 1 }) => count === 1) && strikes.some(({ name }) => THROWN.test(name));
    for (const strike of either ? slashed : []) strike.joint = "or";
    note(draft, "Attacks", `the slash is read as ${either ? '"or"' : '"and"'}.`);
  }

  const doubtful = new Set<DraftAttack>();
  const lists = splitAt(strikes, ({ joint }) => isOr(joint));
  const ways = new Map(
    strikes.map((strike) => {
      const first = lists[0]?.includes(strike) ?? false;
      const made = waysOf(draft, strike, first);
      const unexplained = first && strike.blows.length + strike.aside.length === 0 && !NO_DICE.test(strike.name);
      for (const attack of made.flat().filter(({ damage }) => !damage)) {
        if (isWeapon(strike) || (strike.blows.length === 0 && weaponWithin(strike.name))) attack.byWeapon ??= 0;
        attack.printedDamage ??= strike.aside[0]?.text;
        if (unexplained || (strike.blows.some(hurts) && (attack.printedDamage ?? "").search(/\d/) >= 0))
          doubtful.add(attack);
      }
      return [strike, made];
    }),
  );
  const routinesOf = (list: readonly Strike[]): DraftAttack[][] => {
    const usual = list.map((strike) => ways.get(strike)?.[0] ?? []);
    const others = list.flatMap((strike, index) =>
      (ways.get(strike) ?? []).slice(1).map((way) => usual.with(index, way)),
    );
    return [usual, ...others].map((routine) => routine.flat());
  };
  // In "2 claws, 1 bite or breath, 1 tail" the "or" may offer one attack for another, or one whole routine.
  const split = lists
    .slice(1)
    .some(([first, second]) => first?.joint === "or" && !first.grouped && second && second.joint !== "and");
  // "Axe, club or rock" may be three choices.
  const armoury =
    lists.length > 1 &&
    lists[0]?.[1]?.joint === "," &&
    lists[0].every(({ name, grouped }) => !grouped && weaponWithin(name));
  const unclear = split || armoury;
  const narrow = (
    armoury ? (lists[0] ?? []).map((strike) => [strike]) : split ? [strikes.filter(({ joint }) => !isOr(joint))] : []
  ).flatMap(routinesOf);
  // In "2 x claw, dragon: 1 x bite or 1 x breath" only that head has the choice.
  const [usual = [], ...others] = lists;
  const oneHead = usual.at(-1)?.ofHead && others.every(([first, second]) => !first?.ofHead && !second);
  const whole = oneHead ? [usual, ...others.map((other) => [...usual.slice(0, -1), ...other])] : lists;
  setRoutines(draft, [...narrow, ...whole.flatMap(routinesOf)], doubtful);
  if (unclear && draft.routines.length > 1) {
    const choices = draft.routines.map(describeRoutine);
    const listed = choices.map((choice, index) => `(${index + 1}) ${choice}`).join("; ");
    ask(
      draft,
      "unclear-or",
      "routine",
      `it is unclear what "or" covers in ${quote(attacks)}. Which routine is meant: ${listed}?`,
      choices,
    );
  } else if (others.length > 0 && usual.length > 1 && !usual[0]?.grouped && !oneHead) {
    note(draft, "Attacks", '"or" is read as offering a whole other routine.');
  }
}
