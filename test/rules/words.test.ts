import { expect, test } from "vitest";
import { attack, card, explain, odds, parseRule } from "../../src/index.ts";

const SURE = { ac: 2, bonus: 30 };
const always = (damage) => parseRule(`options: { autoMiss: false }\nplainDamage: ${damage}`);

test("reroll takes each low die once more, and keeps the second face", () => {
  const rule = always("reroll(dice, 2)");
  expect(odds({ ...SURE, rule, damage: "2d6" }).attack.mean).toBeCloseTo(25 / 3, 12);
  const { damage, attacks } = attack({ ...SURE, rule, damage: "2d6", dice: [10, 2, 1, 5] });
  expect(damage).toBe(6);
  expect(explain(attacks[0].steps).at(-1).text).toBe("6 (2d6: 2 rerolled as 1, 5)");
  expect(JSON.stringify(card({ rule, damage: "2d6", acs: "10..10" }))).toContain("2d6r2");
});

test.each([
  ["2d6+1", 3.5],
  ["1d4+1d8", 4.5],
  ["3", 0],
])("die is one die of %s", (damage, mean) => {
  expect(odds({ ...SURE, rule: always("10 + die"), damage }).attack.mean).toBeCloseTo(10 + mean, 12);
});

test("with a minDamage of 0 a hit can deal nothing", () => {
  const matchup = { ...SURE, damage: "1d4-2", hp: 1 };
  expect(odds({ ...matchup, rule: "none,autoMiss=false" }).roundsToKill.mean).toBe(1);
  expect(odds({ ...matchup, rule: "none,autoMiss=false,minDamage=0" }).roundsToKill.mean).toBeCloseTo(2, 12);
});
