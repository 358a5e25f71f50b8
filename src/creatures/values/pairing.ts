import { type Blow, hurts } from "./blows.ts";
import { isOr } from "./phrases.ts";
import { BODY_PART, type Strike, singular, total } from "./strikes.ts";

/** Attacks that often have no dice, and so are the first to go without when the damage field is short. */
export const NO_DICE = /\b(special|spells?|magic|breath|gaze|see|below|spit|spray|song|poison|charm|howl)\b/;

export const isWeapon = ({ name }: Strike): boolean => /\bweapons?\b/.test(name) && !name.includes("breath");

const stems = (words: readonly string[]): string[] =>
  words.map(singular).filter((word) => !/^(of|the|a|per)$/.test(word));

/** The blows that name a strike best. Fewer words of their own break a tie: "bite" is not the "snake bite". */
function namedBlows(strike: Strike, blows: readonly Blow[]): Blow[] {
  const wanted = stems(strike.name.split(/[ /]/));
  const scores = blows.map((blow) => {
    const words = stems(blow.words);
    const shared = wanted.filter((word) => words.includes(word)).length;
    return shared === 0 ? 0 : shared + (words.includes(wanted.at(-1) ?? "") ? 0.5 : 0) - (words.length - shared) / 100;
  });
  const best = Math.max(...scores);
  // The several bites of "3 bites" may each have a name of their own.
  const least = (strike.count ?? 1) > 1 ? best - 0.2 : best;
  return blows.filter((_, index) => best > 0 && (scores[index] as number) >= least);
}

/** Hands out blows in order: one to each attack, or else one to each kind of attack. False if neither fits. */
function pairInOrder(strikes: readonly Strike[], blows: readonly Blow[]): boolean {
  const oneEach = total(strikes) === blows.length;
  if (!oneEach && strikes.length !== blows.length) return false;
  const left = [...blows];
  for (const strike of strikes) {
    strike.blows = left.splice(0, oneEach ? (strike.count ?? 1) : 1);
  }
  return true;
}

/** Gives each named strike its damage, by name and else by position. Returns the blows that no strike took. */
export function pairBlows(strikes: readonly Strike[], all: readonly Blow[]): Blow[] {
  const armed = all.find(({ byWeapon, damage }) => byWeapon !== undefined && !damage);
  const blows = all.filter((blow) => blow !== armed);
  const taken = new Set<Blow>();
  const open: Strike[] = [];
  for (const strike of strikes) {
    const named = namedBlows(strike, blows);
    const riding =
      named.length === 0 &&
      blows.find(({ riders }) => stems(riders).includes(singular(strike.name.split(" ")[0] ?? "")));
    for (const blow of named) taken.add(blow);
    if (strike.blows.length > 0 || (strike.name === "special" && strikes.length > 1)) continue;
    if (riding) strike.blows = [{ ...riding, damage: undefined, notes: [] }];
    else if (named.length > 0) strike.blows = named;
    else open.push(strike);
    // A slash between attacks means "or" where the damage field says so.
    if (strike.joint === "/" && named[0] && isOr(named[0].joint)) strike.joint = "or";
  }

  const left = blows.filter((blow) => !taken.has(blow));
  const rolled = left.filter(hurts);
  const last = rolled.at(-1);
  // "2 claws/1 bite + 1 hug" with "1d4/1d4/1d8 + 2d8": the hug is the further dice, and not the third entry.
  if (last?.hasRider && open.length > 1 && open.at(-1)?.joint === "and" && total(open.slice(0, -1)) === rolled.length) {
    (open.pop() as Strike).blows = [{ ...last, damage: undefined, notes: [] }];
  }
  const likely = open.filter(({ name }) => !NO_DICE.test(name));
  const unarmed = likely.filter((strike) => !isWeapon(strike));
  const [only] = rolled;
  // "1 claw or bite" with one damage offers the same blow by two names.
  const alike =
    all.length === 1 &&
    strikes.every((one, at) => BODY_PART.test(one.name) && !isWeapon(one) && (at === 0 || isOr(one.joint)));
  if (likely.length === 1 && strikes.length === 1) (likely[0] as Strike).blows = left;
  else if (rolled.length === 1 && (only?.words.some((word) => word === "all" || word === "each") || alike)) {
    for (const strike of likely) strike.blows = rolled;
  } else if (
    !pairInOrder(open, left) &&
    ![open, likely, unarmed].some((some) => pairInOrder(some, rolled)) &&
    rolled.length === 1 &&
    unarmed[0] === strikes[0]
  ) {
    (unarmed[0] as Strike).blows = rolled;
  }

  const wielders = strikes.filter(isWeapon);
  for (const strike of armed
    ? wielders.length > 0
      ? wielders
      : strikes.filter(({ blows }) => blows.length === 0 || strikes.length === 1)
    : []) {
    strike.blows = [...strike.blows, { ...(armed as Blow), joint: "or" }];
  }
  // Bare dice may only repeat those in an attack's brackets; with words of their own they are something else.
  const used = strikes.flatMap((strike) => strike.blows);
  const repeats = ({ text, damage, words }: Blow, blow: Blow): boolean =>
    blow.text === text || (words.length === 0 && damage !== undefined && blow.damage === damage);
  return left.filter((one) => !used.some((blow) => repeats(one, blow)));
}
