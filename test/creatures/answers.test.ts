import { expect, test } from "vitest";
import { amendCreature, openQuestions } from "../../src/creatures/amend.ts";
import { pickCreature } from "../../src/creatures/pick.ts";
import { readCreatures } from "../../src/creatures/read.ts";
import { beast, gist, one } from "./reading.ts";

const GALE = { AC: "2/0", HD: "8/12 (36/54hp)", THAC0: "12/10", Att: "1 blow (1d8/2d8)", Dmg: "" };
const DRAKE = { Att: "2 claws, 1 bite or breath, 1 tail", Dmg: "1d4 claw, 2d8 bite, 1d6 tail" };

test.each([
  [{ AC: "2/6" }, { ac: 6 }, "AC 6/-; 3d8; hits 17/-; attack 1d6"],
  [{ THAC0: "" }, { game: "bx" }, "AC 5/14; 3d8; hits 17/2; attack 1d6"],
  [{ HD: "1/4" }, { hp: 2 }, "AC 5/-; 2 = 2; hits 17/-; attack 1d6"],
  [{ THAC0: "11 (13)" }, { THAC0: 13 }, "AC 5/-; 3d8; hits 13/-; attack 1d6"],
  [{ HD: "3-5", THAC0: "3-4 HD: 17, 5 HD: 15" }, { hd: 5 }, "AC 5/-; 5d8; hits 15/-; attack 1d6"],
  [GALE, { hd: 12 }, "AC 0/-; 12d8 = 54; hits 10/-; blow 2d8"],
  [GALE, { variant: 1 }, "AC 2/-; 8d8 = 36; hits 12/-; blow 1d8"],
  [{ HD: "5 to 9 (8hp per HD)", Att: "5 to 9 bites" }, { hd: 7 }, "AC 5/-; 7d8 = 56; hits 17/-; 7 x bite 1d6"],
  [{ Att: "1-4" }, { attacks: 3 }, "AC 5/-; 3d8; hits 17/-; 3 x attack 1d6"],
  [{ Dmg: "by weapon +1" }, { weapon: "spear" }, "AC 5/-; 3d8; hits 17/-; spear 1d6+1"],
  [{ Att: "2 claws (1d4), 1 bite", Dmg: "" }, { dmg: "2-8" }, "AC 5/-; 3d8; hits 17/-; 2 x claw 1d4, bite 2d4"],
  [{ Att: "fist or rock", Dmg: "1d6 or 2d6" }, { routine: "rock" }, "AC 5/-; 3d8; hits 17/-; rock 2d6 | fist 1d6"],
  [{}, { attacks: "2 claws (1d4), bite (1d8)" }, "AC 5/-; 3d8; hits 17/-; 2 x claw 1d4, bite 1d8"],
  [{ THAC0: "", Dmg: "by weapon" }, { class: "F5", str: 17, weapon: "club" }, "AC 5/-; 3d8; hits 16/-; club 1d6+1"],
])("%j with the answers %j", (fields, answers, expected) => {
  expect(gist(amendCreature(beast(fields), answers))).toBe(`Beast; ${expected}`);
});

test("variants in several fields make one question, which names the creature", () => {
  expect(beast(GALE).questions).toMatchObject([
    { field: "hd", message: expect.stringMatching(/^Beast: HD .*8 or 12/) },
  ]);
});

test("an unclear routine is settled by its number", () => {
  const { routines, questions } = amendCreature(beast(DRAKE), { routine: 2 });
  expect([routines[0]?.map(({ name }) => name), questions]).toEqual([["claw", "bite"], []]);
});

test.each([
  [{ ac: "thick" }, /cannot set ac to "thick"/],
  [{ hd: "3-5" }, /Give one value/],
  [{ count: 0 }, /from 1 to 100,000/],
  [{ routine: 2 }, /1 \(attack 1d6\)/],
  [{ variant: 1 }, /no variants/],
  [{ weapon: "long swrod" }, /Did you mean "long sword"/],
  [{ armur: "plate" }, /Did you mean "armour"/],
])("the answer %j is refused", (answers, message) => {
  expect(() => amendCreature(beast({}), answers)).toThrow(message);
});

test("only the questions that a role needs are open", () => {
  const creature = one("Imp: AC 2/6, HD 1, THAC0 19, Dmg by weapon");
  const open = (["attacker", "target", "both"] as const).map((role) =>
    openQuestions(creature, role).map(({ field }) => field),
  );
  expect(open).toEqual([["weapon"], ["ac"], ["ac", "weapon"]]);
});

const NAMES = ["Toad", "Toad, Giant", "Fen hag", "Ash hag", "Mère cat"];
const { creatures } = readCreatures(NAMES.map((name) => `${name}: AC 5, HD 1`).join("\n"));

test.each([
  ["toad", "Toad"],
  ["giant toad", "Toad, Giant"],
  ["ash", "Ash hag"],
  ["mere", "Mère cat"],
  ["3", "Fen hag"],
])("#%s picks %s", (typed, name) => {
  expect(pickCreature(creatures, typed).name).toBe(name);
});

test.each([
  [undefined, /holds 5 creatures/],
  ["hag", /Fen hag \(#3\) or Ash hag \(#4\)/],
  ["6", /no #6/],
  ["Fen hog", /Did you mean "Fen hag"/],
])("#%s picks none", (typed, message) => {
  expect(() => pickCreature(creatures, typed)).toThrow(message);
});
