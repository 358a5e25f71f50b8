import { describe, expect, test } from "vitest";
import { suggestAdequacy } from "../../src/creatures/adequacy.ts";
import { classThac0, findStrength } from "../../src/creatures/characters.ts";
import { findGame, toHitNumbers } from "../../src/creatures/games.ts";
import { backstab } from "../../src/creatures/openings.ts";
import { findWeapon, speedOf, WEAPONS, weaponDamage } from "../../src/creatures/weapons.ts";
import { makeDamage } from "../../src/dice/damage.ts";
import { beast } from "./reading.ts";

const numbers = (list: string): number[] => list.split(" ").map(Number);

test.each([
  [
    "bx",
    "thac0",
    "1-1 1 1+1 2 3 4 4+1 6 7 8 9 10 11 13 15 17 19 21 22",
    "19 19 18 18 17 16 15 14 13 12 12 11 11 10 9 8 7 6 5",
  ],
  ["2e", "thac0", "1/2 1-1 1 2+2 2+3 4 5 7 9 11 13 14 15 30", "20 20 19 19 17 17 15 13 11 9 7 7 5 5"],
  ["osric", "attackBonus", "1/2 1-1 1 1+1 2 3 4 6 8 10 12 14 16 20", "-1 0 1 2 4 4 5 7 8 10 11 12 13 13"],
  ["sw", "attackBonus", "1/2 1 4+1 15 20", "0 1 4 15 15"],
  ["bfrpg", "attackBonus", "1/2 1 8 9 10 12 14 16 19 20 24 28 32 40", "0 1 8 8 9 10 11 12 12 13 14 15 16 16"],
] as const)("%s monsters attack by Hit Dice", (game, field, dice, expected) => {
  expect(dice.split(" ").map((HD) => beast({ HD, THAC0: undefined }, game)[field])).toEqual(numbers(expected));
});

test.each([
  ["2e", 15],
  ["bx", 14],
  ["osric", 15],
  ["sw", 14],
  ["bfrpg", 15],
])("in %s descending AC 5 is ascending %i", (game, ac) => {
  expect(toHitNumbers({ attackBonus: 2 }, { descending: 5 }, game)).toMatchObject({ acConvention: "ascending", ac });
});

test("mixed conventions need a game", () => {
  expect(() => toHitNumbers({ thac0: 17 }, { ascending: 14 })).toThrow(/--game/);
});

test("where pairs disagree, the bracketed numbers are used, with a note", () => {
  const { notes, ...used } = toHitNumbers({ thac0: 12, attackBonus: 8 }, { descending: 5, ascending: 14 });
  expect([used, notes.length]).toEqual([{ acConvention: "ascending", ac: 14, bonus: 8 }, 1]);
});

test("a game goes by its other names", () => {
  expect(["OSE", "B/X", "AD&D 1e", "S&W"].map((name) => findGame(name).id)).toEqual(["bx", "bx", "osric", "sw"]);
  expect(() => findGame("5e")).toThrow(/--game must be/);
});

test.each([
  ["warrior", "20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"],
  ["priest", "20 20 20 18 18 18 16 16 16 14 14 14 12 12 12 10 10 10 8 8"],
  ["rogue", "20 20 19 19 18 18 17 17 16 16 15 15 14 14 13 13 12 12 11 11"],
  ["wizard", "20 20 20 19 19 19 18 18 18 17 17 17 16 16 16 15 15 15 14 14"],
] as const)("a %s's THAC0 by level", (group, expected) => {
  expect(Array.from({ length: 20 }, (_, index) => classThac0(group, index + 1))).toEqual(numbers(expected));
});

test("Strength", () => {
  const scores =
    "1 2 3 4 5 6 7 8 15 16 17 18 18/01 18/50 18/51 18/75 18/76 18/90 18/91 18/99 18/00 19 20 21 22 23 24 25";
  const found = scores.split(" ").map(findStrength);
  expect(found.map((row) => row?.hit)).toEqual(
    numbers("-5 -3 -3 -2 -2 -1 -1 0 0 0 1 1 1 1 2 2 2 2 2 2 3 3 3 4 4 5 6 7"),
  );
  expect(found.map((row) => row?.damage)).toEqual(
    numbers("-4 -2 -1 -1 -1 0 0 0 0 1 1 2 3 3 3 3 4 4 5 5 6 7 8 9 10 11 12 14"),
  );
  expect(["0", "26", "17/50"].map(findStrength)).toEqual([undefined, undefined, undefined]);
});

test("a backstab's multiplier grows with level", () => {
  expect(numbers("1 4 5 8 9 12 13 20").map((level) => backstab(level).multiplier)).toEqual(numbers("2 2 3 3 4 4 5 5"));
});

describe("weapons", () => {
  test.each([
    ["long sword +2", "1d8+2", "1d12+2", 5],
    ["+1 Longsword", "1d8+1", "1d12+1", 5],
    ["sword, two-handed", "1d10", "3d6", 10],
    ["dirk -1", "1d4-1", "1d3-1", 2],
    ["footman’s mace +1", "(1d6+1)+1", "1d6+1", 7],
    ["2-handed bastard sword", "2d4", "2d8", 8],
    ["whip", "1d2", "1", 8],
  ])("%s", (name, usual, large, speed) => {
    const reading = findWeapon(name);
    const damage = [weaponDamage(reading), weaponDamage(reading, "huge")].map(makeDamage);
    expect([...damage, reading.weapon.speed]).toEqual([usual, large, speed]);
  });

  test("each is found by its own name, and has a suggested adequacy", () => {
    expect(WEAPONS.map(({ name }) => findWeapon(name).weapon)).toEqual(WEAPONS);
    expect(WEAPONS.filter(({ name }) => !suggestAdequacy(name, { armour: "chain" }))).toEqual([]);
  });

  test("a name that is short for several says which was taken", () => {
    expect(findWeapon("mace").note).toBe('"mace" is read as footman\'s mace.');
  });

  test.each([
    [{ name: "spear", speed: 4 }, undefined, 4, false],
    [{ name: "rusty spear" }, "large", 6, true],
    [{ name: "bite" }, undefined, 3, true],
    [{ name: "bite" }, "tiny", 0, true],
    [{ name: "bite" }, "huge", 9, true],
    [{ name: "bite" }, "gargantuan", 12, true],
  ] as const)("the speed of %j at size %s", (attack, size, speed, noted) => {
    const found = speedOf(attack, { size });
    expect([found.speed, found.note !== undefined]).toEqual([speed, noted]);
  });
});

describe("suggested adequacy", () => {
  test.each([
    ["dagger", { name: "Skeleton", ac: { descending: 7 } }, 1],
    ["dagger", { armour: "leather" }, 2],
    ["dagger", { armour: "chain" }, 2],
    ["dagger", { armour: "plate" }, 1],
    ["dagger", { name: "Hill giant" }, 2],
    ["dagger", { name: "Ogre", ac: { ascending: 14 } }, 2],
    ["dagger", { armour: "none" }, 9],
    ["dagger", { name: "Giant rat", ac: { descending: 9 } }, 9],
    ["two-handed mace", { armour: "leather" }, 7],
    ["two-handed mace", { armour: "chain" }, 7],
    ["two-handed mace", { armour: "plate" }, 7],
    ["mace", { armour: "plate" }, 7],
    ["mace", { ac: { ascending: 17 } }, 7],
    ["war pick", { armour: "chain" }, 10],
    ["war pick", { armour: "plate" }, 10],
    ["war pick", { armour: "none" }, 6],
    ["war pick", { name: "Cellar jelly", size: "large" }, 2],
  ] as const)("%s against %j is %i", (weapon, foe, rating) => {
    expect(suggestAdequacy(weapon, foe)?.rating).toBe(rating);
  });

  test("there is none for a claw, or for a foe of whom nothing is known", () => {
    expect([suggestAdequacy("claw", { armour: "none" }), suggestAdequacy("dagger", {})]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
