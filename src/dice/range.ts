import type { Damage } from "./damage.ts";

const REAL_DICE: readonly number[] = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/**
 * The dice that a printed range such as 2-8 can stand for, likeliest first: like dice alone (2d4), one die and a
 * constant (1d6+1), then the fewest dice and a constant (2d4+2). Empty if no dice fit.
 */
export function diceForRange(low: number, high: number): Damage[] {
  const roll = (count: number, sides: number): Damage => ({
    dice: { terms: [{ count, sides }], plus: 0 },
    modifier: low - count,
  });
  const spread = high - low;
  // Nobody rolls a handful of d2s.
  const handfuls = REAL_DICE.filter((sides) => sides > 2 && spread > sides - 1 && spread % (sides - 1) === 0)
    .reverse()
    .map((sides) => roll(spread / (sides - 1), sides));
  const likeliest = [
    ...handfuls.filter(({ modifier }) => modifier === 0),
    ...(REAL_DICE.includes(spread + 1) ? [roll(1, spread + 1)] : []),
  ];
  return likeliest.length > 0 ? likeliest : handfuls.filter(({ modifier }) => modifier > 0);
}
