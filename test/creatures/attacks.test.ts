import { expect, test } from "vitest";
import { asked, beast, routines } from "./reading.ts";

const fighter = (Att: string, Dmg: string) => beast({ Att, Dmg });

test.each([
  ["3", "1-3/1-3/1-6", "2 x attack 1d3, attack 1d6"],
  ["3", "1-4/1-4/2-12", "2 x attack 1d4, attack 2d6"],
  ["3", "1d4/1d4/1d8 (claw/claw/bite)", "2 x claw 1d4, bite 1d8"],
  ["2 × claw (1d4), 1 × bite (1d8)", "", "2 x claw 1d4, bite 1d8"],
  ["2 claws (1d4) bite (1d8)", "", "2 x claw 1d4, bite 1d8"],
  ["2x Kick (1d4)", "", "2 x kick 1d4"],
  ["2 claws, 1 bite", "1d4 claw, 1d8 bite", "2 x claw 1d4, bite 1d8"],
  ["2 claws and 1 bite", "1d8 bite, 1d4 claw", "2 x claw 1d4, bite 1d8"],
  ["2 claws + 1 bite", "1d4/1d8", "2 x claw 1d4, bite 1d8"],
  ["2 claws/1 bite", "1d4/1d4/1d8", "2 x claw 1d4, bite 1d8"],
  ["claw/claw/bite 1d4/1d4/1d8", "", "2 x claw 1d4, bite 1d8"],
  ["3 (2 claws, bite)", "1d4/1d4/1d8", "2 x claw 1d4, bite 1d8"],
  ["Bite (2d6)", "", "bite 2d6"],
  ["3 (1d3/1d3/1d6)", "", "2 x attack 1d3, attack 1d6"],
  ["2 × fist (1d6) or 1 × rock (2d6)", "", "2 x fist 1d6 | rock 2d6"],
  ["1 butt or 1 trample", "2d6 or 2d8", "butt 2d6 | trample 2d8"],
  ["[2 × claw (1d4), 1 × bite (2d6)] or breath", "", "2 x claw 1d4, bite 2d6"],
  ["3/2", "1d8+1", "3/2 x attack 1d8+1"],
  ["claw d4", "", "claw 1d4"],
  ["4", "1d4 (x4)", "4 x attack 1d4"],
  ["3 bites", "1d6 per bite", "3 x bite 1d6"],
  ["7", "1-4 (x6)/2-12", "6 x attack 1d4, attack 2d6"],
  ["1 bite (1d8 piercing)", "", "bite 1d8"],
  ["1 bite (1d6)", "-", "bite 1d6"],
  ["-", "1d12", "attack 1d12"],
  ["1 talon or bite", "1d6", "talon 1d6 | bite 1d6"],
  ["claws (x2) 1d3, bite 1d6", "", "2 x claw 1d3, bite 1d6"],
  ["2 claws (1d3/1d3); bite (1d6)", "", "2 x claw 1d3, bite 1d6"],
  ["two claws for 1-3 each and a bite for 1-6", "", "2 x claw 1d3, bite 1d6"],
  ["3 per 2 rounds", "1d6", "3/2 x attack 1d6"],
  ["1 (2)", "1d6", "attack 1d6"],
  ["1 bite, 1 tail", "1d8 bite, 1d3 + squeeze 2d6 tail", "bite 1d8, tail 1d3"],
  ["1", "2-8 (due to its bulk)", "attack 2d4"],
])("attacks %j with damage %j", (attacks, damage, expected) => {
  const creature = fighter(attacks, damage);
  expect([routines(creature), creature.questions]).toEqual([expected, []]);
});

test.each([
  ["2d6", "2d6"],
  ["1D8 + 1", "1d8+1"],
  ["2-8", "2d4"],
  ["2–7", "1d6+1"],
  ["2-4", "1d3+1"],
  ["2-5", "1d4+1"],
  ["2-6", "2d3"],
  ["4-10", "2d4+2"],
  ["5-8", "1d4+4"],
  ["5-20", "5d4"],
  ["3-12 (1d10+2)", "1d10+2"],
  ["1d6 or by weapon", "1d6"],
  ["2d4 or by weapon +1", "2d4"],
  ["1", "1"],
  ["2 points", "2"],
])("damage %s is %s", (text, damage) => {
  const creature = fighter("1", text);
  expect([creature.routines[0]?.map((attack) => attack.damage), creature.questions]).toEqual([[damage], []]);
});

test.each([
  ["1 bite (1d6 + poison)", "", "bite 1d6", "poison"],
  ["1 bite", "1d4 + *paralysis*", "bite 1d4", "paralysis"],
  ["1 bite", "1d4 + 1 point Strength loss", "bite 1d4", "strength loss"],
  ["1 bite", "1d4 + 5% disease", "bite 1d4", "disease"],
  ["1 bite", "1d4 + 1d4/round", "bite 1d4", "1d4/round"],
  ["1 bite", "1d6/round", "bite 1d6", "once for each hit"],
  ["1 bite", "1d4, save vs. poison", "bite 1d4", "poison"],
  ["1 bite", "3-12", "bite 3d4", "1d10+2"],
  ["2 claws + hug", "1d6 + 2d6 hug", "2 x claw 1d6", "2d6 hug"],
  ["2 claws/1 bite + 1 hug", "1d4/1d4/1d8 + 2d8", "2 x claw 1d4, bite 1d8", "hug"],
  ["club(3d6)/rock(2d8)", "", "club 3d6 | rock 2d8", 'slash is read as "or"'],
  ["2 claws (1d4) / 1 beak (1d6)", "", "2 x claw 1d4, beak 1d6", 'slash is read as "and"'],
  ["2/1", "1d8+3/1d12+3", "2 x attack 1d8+3", "1d12+3 against a large foe"],
])("attacks %j with damage %j have a note", (attacks, damage, expected, note) => {
  const creature = fighter(attacks, damage);
  expect([routines(creature), creature.questions]).toEqual([expected, []]);
  expect(creature.notes.join()).toContain(note);
});

test.each([
  ["2 claws, 1 bite or breath, 1 tail", "1d4 claw, 2d8 bite, 1d6 tail", "routine"],
  ["1-4", "1d6", "attacks"],
  ["1d4 × tendril (1d3)", "", "attacks"],
  ["1", "By weapon", "weapon"],
  ["1", "2-10", "damage"],
  ["1", "Nil", "damage"],
  ["1", "Special", "damage"],
  ["1", "-", "damage"],
  ["1", "8-Feb", "damage"],
  ["1 bite (1d6 × 10)", "", "damage"],
  ["3", "1d4/1d8", "damage"],
  ["1", "1d8/2d8/3d8", "damage"],
])("attacks %j with damage %j ask about the %s", (attacks, damage, field) => {
  expect(asked(fighter(attacks, damage))).toEqual([field]);
});

test.each(["Nil", "None", "-", "0", "Special"])("attacks %s leave a target", (attacks) => {
  expect(fighter(attacks, "")).toMatchObject({ routines: [], questions: [], ac: { descending: 5 } });
});

test.each([
  [{ Dmg: "1d6 or by weapon", "Weapon:": "long sword" }, "long sword 1d8"],
  [{ Dmg: "2d4 or by weapon +1", "Weapon:": "spear" }, "spear 1d6+1"],
  [{ Dmg: "1d10 (or by weapon +6)", "Weapon:": "spear" }, "spear 1d6+6"],
  [{ Dmg: "by weapon +2 (spear)" }, "spear 1d6+2"],
  [{ Dmg: "1d8+3", "Weapon:": "long sword +1" }, "long sword +1 1d8+3"],
])("%j is armed as %s", (fields, expected) => {
  expect(routines(beast(fields))).toBe(expected);
});

test("an or after the name of a head is that head's choice", () => {
  expect(routines(fighter("2 x claw (1d3), ram: 1 x butt (1d6), adder: 1 x bite (1d4) or 1 x lash (1d8)", ""))).toBe(
    "2 x claw 1d3, butt 1d6, bite 1d4 | 2 x claw 1d3, butt 1d6, lash 1d8",
  );
});

test("ten times a roll is ten attacks only where they are counted", () => {
  expect(asked(fighter("2 claws (1d6), bite (1d4 x 10)", ""))).toEqual(["damage"]);
  expect(asked(fighter("", "1d4x10"))).toEqual(["damage"]);
  expect(routines(fighter("10", "1d4x10"))).toBe("10 x attack 1d4");
});

test.each([
  ["1 thorn + sap", "1d4 thorn, 1d4 sap", '"1d4 sap" is not applied'],
  ["1 bite (1d8) or 1 ram (2d6 hull damage)", "", "deals no ordinary damage"],
  ["", "1d8 sword, 1d6 spear", "is read as 2 attacks in a round"],
])("attacks %j with damage %j get a note", (attacks, damage, expected) => {
  expect(fighter(attacks, damage).notes.join()).toContain(expected);
});

test("damage that is printed in both fields counts once", () => {
  expect(fighter("1 bite (1d4 + venom)", "1d4 + venom").notes.join()).not.toContain("is not applied");
});
