import { CritkitError } from "../common/errors.ts";
import { withCommas } from "../common/text.ts";

export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
}

/** Dice that are rolled together. `plus` is the weapon's own, and is multiplied with them. */
export interface Dice {
  readonly terms: readonly DiceTerm[];
  readonly plus: number;
}

export const DICE_LIMITS = { count: 200, sides: 1_000, faces: 20_000, flat: 10_000 } as const;

export function topOf({ terms, plus }: Dice): number {
  let top = plus;
  for (const { count, sides } of terms) top += count * sides;
  return top;
}

export function bottomOf({ terms, plus }: Dice): number {
  return terms.reduce((total, { count }) => total + count, plus);
}

const singles = new Map<number, Dice>();

/** One die of the largest kind, or none for damage that is a bare number. Alike dice are one object, as caches need. */
export function largestDie({ terms }: Dice): Dice {
  const sides = Math.max(0, ...terms.map((term) => term.sides));
  if (!singles.has(sides)) singles.set(sides, { terms: sides > 0 ? [{ count: 1, sides }] : [], plus: 0 });
  return singles.get(sides) as Dice;
}

export function signed(flat: number): string {
  return flat < 0 ? String(flat) : `+${flat}`;
}

export function makeDice({ terms, plus }: Dice): string {
  if (terms.length === 0) return String(plus);
  return terms.map(({ count, sides }) => `${count}d${sides}`).join("+") + (plus === 0 ? "" : signed(plus));
}

export function checkDice(dice: Dice): void {
  const refuse = (problem: string): never => {
    throw new CritkitError("limit", `${makeDice(dice)} ${problem}.`);
  };
  if (dice.terms.some(({ count, sides }) => count < 1 || sides < 1)) {
    throw new CritkitError("bad-input", `${makeDice(dice)} needs at least one die, of at least one side.`);
  }
  const { count, sides, faces, flat } = DICE_LIMITS;
  if (bottomOf({ ...dice, plus: 0 }) > count) refuse(`is past the limit of ${count} dice`);
  if (dice.terms.some((term) => term.sides > sides)) refuse(`is past the limit of ${withCommas(sides)} sides`);
  if (topOf({ ...dice, plus: 0 }) > faces) refuse(`is past the limit of ${withCommas(faces)} for the dice's total`);
  if (Math.abs(dice.plus) > flat) refuse(`is past the limit of ${withCommas(flat)} for a flat number`);
}
