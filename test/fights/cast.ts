import { expect } from "vitest";

export const HERO = "Hero: AC 4, hp 14, THAC0 16, #AT 3/2, Dmg 1d8+1, SF 5, Level 3";
export const BEAST = "Beast: AC 6, HD 3+1, THAC0 17, Att 2 x claw (1d3), 1 x bite (1d6), SZ M";
export const FORD = {
  party: "Fighter (4): AC 4, hp 9, THAC0 19, Dmg 1d8+1, SF 5",
  foes: "Orc (6): AC 6, hp 5, THAC0 19, Dmg 1d6, SF 4",
  rule: "checklist",
};
export const FORD_FLAGS = ["--party", FORD.party, "--foes", FORD.foes];

/** Where a 20 is not sure to hit, no roll hits this armour. */
export const plated = (name) => `${name}: AC -10, hp 9, THAC0 20, Dmg 1d8`;

/** Two intervals' width is about four standard errors, which a right answer is very seldom outside. */
export function expectNear(found, [low, high], wanted, slack = 1) {
  expect(Math.abs(found - wanted)).toBeLessThanOrEqual((high - low) * slack);
}
