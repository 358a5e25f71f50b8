import { describe, expect, test } from "vitest";
import { critkit, folder, json, refusal } from "../cli.ts";

const WORKED = "examples/creatures/worked-examples.txt";
const BESTIARY = "examples/creatures/bestiary.csv";

describe("read", () => {
  test("gives the fields that scripts rely on", async () => {
    const result = await json('read "Ogre: AC 5 [14], HD 4+1 (19hp), Att 1 x club (1d10), THAC0 15 [+4]"');
    const ogre = {
      name: "Ogre",
      count: 1,
      ac: { descending: 5, ascending: 14 },
      hitDice: "4d8+1",
      hp: 19,
      thac0: 15,
      attackBonus: 4,
      routines: [[{ name: "club", count: 1, damage: "1d10" }]],
      notes: [],
      questions: [],
    };
    expect(result).toEqual({ schemaVersion: 1, creatures: [ogre], warnings: [] });
  });

  test("shows every number that a fight uses", async () => {
    const { stdout } = await critkit('read "Guards (2): F3, AC 5, hp 14, 11, Str 17, long sword +1, SF 4"');
    expect(stdout).toMatch(/Guards \(2\)\n +AC +5 descending\n +hp +14, 11\n +To hit +THAC0 18\n/);
    expect(stdout).toContain("long sword +1 1d8+2 (1d12+2 to a large foe, +2 to hit, speed 4)");
  });

  test("a question names the creature and the flag, and the flag settles it", async () => {
    const block = 'read "Shell ox: AC 2/6, HD 6, THAC0 15, Dmg 2d6"';
    expect((await critkit(block)).stdout).toMatch(/Shell ox: AC "2\/6"[\s\S]*--set ac=2/);
    expect((await json(`${block} --set ac=2`)).creatures).toMatchObject([{ ac: { descending: 2 }, questions: [] }]);
  });

  test("a file ends with a count, and asks for the game once", async () => {
    const lines = ["Imp: AC 7, HD 1, Dmg 1d4", "Hag: AC 5, HD 4, Dmg by weapon", "Ox: AC 2, HD 6, THAC0 15, Dmg 2d6"];
    const { stdout, stderr } = await critkit(["read", folder({ "fen.txt": lines.join("\n") })("fen.txt")]);
    expect(stdout.replace(/\s+/g, " ")).toContain(
      "1 ready to fight, 1 waiting for --game, 1 with a question: Hag (#2)",
    );
    expect([stdout.includes("Which game"), stderr.match(/--game/g)?.length]).toEqual([false, 1]);
  });

  test("its JSON reads back", async () => {
    const first = await json(["read", BESTIARY, "--game", "2e"]);
    expect(await json(["read", folder({ "saved.json": JSON.stringify(first) })("saved.json")])).toEqual(first);
  });

  test.each([
    ["read lost.txt", "Cannot read lost.txt"],
    ['read "a quiet room"', "holds no creature"],
    [`read ${BESTIARY}#wyvern`, 'no creature named "wyvern"'],
    [`read ${BESTIARY}#imp --set ac=thick`, '--set: Bog imp: cannot set ac to "thick"'],
  ])("%s is refused", async (line, message) => {
    expect(await refusal(line)).toContain(message);
  });
});

test("weapons lists the table", async () => {
  expect((await critkit("weapons")).stdout).toMatch(/long sword +M +S +5 +1d8 +1d12/);
  expect((await json("weapons")).weapons).toHaveLength(41);
});

describe("matchups", () => {
  test.each([
    ["system-i", "Liera", "Gnoll --hp 20", "19,6", 15],
    ["system-i", "Liera", "Tanar'ri --hp 40", "20,6", 9],
    ["system-i", "Liera", "Tanar'ri --hp 40 --target-charged", "20,6", 15],
    ["checklist", "Abelard", "Ogre", "20,6", 18],
    ["checklist", "Boris", "Ogre --backstab", "20,4", 8],
    ["checklist", "Boris", "Ogre --backstab --adequacy auto", "20,4", 16],
    ["checklist", "Carolus", "Knight", "20,3", 6],
    ["checklist", "Carolus", "Knight --adequacy auto", "20,3", 12],
  ])("under %s, %s against %s", async (rule, attacker, target, dice, damage) => {
    const line = `attack --rule ${rule} --attacker ${WORKED}#${attacker} --target ${WORKED}#${target} --dice ${dice}`;
    expect((await json(line)).damage).toBe(damage);
  });

  test("one arrow in a hundred kills Smaug at his soft spot", async () => {
    const line = `odds --rule checklist --attacker ${WORKED}#Archer --target ${WORKED}#Smaug --ac 12 --adequacy 10`;
    expect((await json(line)).attack.kill).toBeCloseTo(0.01, 9);
  });

  test("claw, claw and bite are three attacks in a round", async () => {
    const { round } = await json(`odds --rule none --attacker ${BESTIARY}#hag --ac 4`);
    expect(round.mean).toBeCloseTo(0.4 * (2.5 + 2.5 + 3.5), 9);
  });

  test.each([
    [`--attacker ${BESTIARY}#brute --ac 5`, { weapon: "club", damage: "1d10" }],
    [`--attacker ${BESTIARY}#brute --ac 5 --routine rock`, { weapon: "rock", damage: "2d6" }],
    [`--attacker ${BESTIARY}#sergeant --ac 5`, { attacks: [1, 2], speed: 5 }],
    [`--attacker ${WORKED}#Liera --ac 5 --bonus 2`, { needed: 6 }],
    [`--attacker ${WORKED}#Liera --target ${WORKED}#Gnoll`, { hp: "2d8" }],
    [`--attacker ${WORKED}#Liera --target ${WORKED}#Ogre --game bx`, { needed: 8, hp: 19 }],
    [`--thac0 15 --weapon "long sword +2" --target ${BESTIARY}#brute`, { damage: "1d12+2", speed: 5, needed: 8 }],
    ["--thac0 15 --weapon lance --charge --ac 5", { multiplier: 2, situational: 2 }],
    ["--thac0 15 --weapon spear --charge --ac 5", { multiplier: 1, situational: 2 }],
    ["--thac0 15 --weapon dagger --backstab --level 9 --ac 5", { multiplier: 4, situational: 4 }],
    ['--attacker "Ysolde: F8, hp 52" --weapon spear --attacker-set str=18/76 --ac 5', { damage: "1d6+4", needed: 6 }],
    ['--thac0 15 --damage 1d8 --target "Eel: AC 5, HD 3-5" --target-set hd=4', { hp: "4d8" }],
  ])("odds %s", async (flags, matchup) => {
    expect((await json(`odds ${flags}`)).matchup).toMatchObject(matchup);
  });

  test.each([
    ['--attacker "Imp: HD 1, THAC0 19, Dmg by weapon" --ac 5', /Imp: .*--weapon/s],
    ['--attacker "Imp: HD 1, Dmg 1d4" --ac 5', /Imp: .*--game/s],
    ['--attacker "Imp: HD 1, THAC0 19, Att 2 claws (1d4), 1 bite" --ac 5', /bite.*--attacker-set damage=/s],
    ['--thac0 15 --damage 1d8 --target "Ox: AC 2/6, HD 6"', /Ox: AC .*--ac/s],
    ['--thac0 15 --damage 1d8 --target "Eel: AC 5, HD 3-5"', /Eel: HD .*--target-set hd=/s],
    [`--attacker ${WORKED}#Liera --target ${WORKED}#Ogre`, /--game/],
    [`--attacker ${BESTIARY} --ac 5`, /holds 10 creatures/],
  ])("odds %s asks", async (flags, message) => {
    expect(await refusal(`odds ${flags}`)).toMatch(message);
  });
});
