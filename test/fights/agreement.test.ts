import { describe, expect, test } from "vitest";
import { duel, logFight, parseRule, RULE_IDS, readCreatures, seededRoller, simulate } from "../../src/index.ts";
import { fightByHand } from "./by-hand.ts";
import { BEAST, expectNear, FORD, HERO } from "./cast.ts";

function expectAgreement(options) {
  const [exact, played] = [duel(options), simulate({ ...options, fights: 100_000, seed: 1 })];
  const { intervals } = played;
  for (const side of [0, 1]) expectNear(played.wins[side], intervals.wins[side], exact.wins[side]);
  expectNear(played.bothFall, intervals.bothFall, exact.bothFall);
  expectNear(played.stalemate, intervals.stalemate, exact.stalemate);
  expectNear(played.rounds.mean, intervals.rounds.mean, exact.rounds.mean);
}

describe("a simulated one-against-one agrees with the exact duel", () => {
  test.each(RULE_IDS)("under %s", (rule) => expectAgreement({ party: HERO, foes: BEAST, rule }));

  test.each(["party", "foes", "simultaneous", "speed"])("with initiative %s", (initiative) =>
    expectAgreement({ party: HERO, foes: BEAST, rule: "checklist", foeRule: "checklist-npc", initiative }),
  );

  test.each([{ aim: true }, { backstab: true }, { charge: true }, { adequacy: 10 }])("with %j", (tactics) =>
    expectAgreement({ party: { creature: HERO, ...tactics }, foes: BEAST, rule: "checklist" }),
  );

  test("with more hit points than are listed", () => {
    const party = "Titan: AC 2, hp 400, THAC0 8, #AT 2, Dmg 7d10, SF 9";
    expectAgreement({ party, foes: "Wyrm: AC 0, HD 90, THAC0 5, Dmg 12d10, SF 9", rule: "checklist" });
  });

  test("under a rule that reads hit points, and cannot always finish a foe", () => {
    const rule = parseRule("hit: hits(natural) and hp != 2 and hp != 3\ncritical: natural >= 18\ndamage: ceil(hp / 2)");
    expect(duel({ party: HERO, foes: BEAST, rule }).stalemate).toBeGreaterThan(0.01);
    expectAgreement({ party: HERO, foes: BEAST, rule });
  });
});

test("the 95% interval holds the exact figure about 95 times in 100", () => {
  const options = { party: readCreatures(HERO).creatures, foes: readCreatures(BEAST).creatures };
  const exact = duel(options);
  const runs = Array.from({ length: 1_000 }, (_, seed) => simulate({ ...options, fights: 200, seed }).intervals);
  const held = (figure, intervalOf) => runs.map(intervalOf).filter(([low, high]) => low <= figure && figure <= high);
  for (const { length } of [
    held(exact.wins[0], ({ wins }) => wins[0]),
    held(exact.rounds.mean, ({ rounds }) => rounds.mean),
  ]) {
    expect(length).toBeGreaterThan(925);
    expect(length).toBeLessThan(975);
  }
});

test("four fighters beat six orcs 79.1% of the time", () => {
  const { wins, intervals } = simulate({ ...FORD, fights: 200_000, seed: 1 });
  expectNear(wins[0], intervals.wins[0], 0.791);
});

describe("the fast path agrees with fights played through the resolver", () => {
  const FIGHTS = 5_000;
  const party = [
    { ac: 3, hp: 16, thac0: 16, speed: 5, level: 7, cycle: [["1d8+1"], ["1d8+1", "1d8+1"]] },
    { ac: 7, hp: 7, thac0: 19, speed: 2, level: 3, cycle: [["1d4"]], opening: { multiplier: 3, situational: 4 } },
    { ac: 6, hp: 9, thac0: 18, speed: 7, level: 5, cycle: [["1d6"]], opening: { aim: true } },
  ];
  const goblin = { ac: 7, hitDice: 1, thac0: 20, speed: 4, cycle: [["1d4"]] };
  const foes = [goblin, goblin, goblin, { ac: 5, hitDice: 3, thac0: 17, speed: 5, cycle: [["1d3", "1d6"]] }];
  const entrant = ({ ac, hp, hitDice, thac0, speed, level, cycle, opening }, index) => {
    const attacks = cycle.length > 1 ? `#AT 3/2, Dmg ${cycle[0]}` : `#AT ${cycle[0].length}, Dmg ${cycle[0].join("/")}`;
    const creature = `No${index}: AC ${ac}, ${hp ? `hp ${hp}` : `HD ${hitDice}`}, THAC0 ${thac0}, ${attacks}, SF ${speed}`;
    return { creature, set: level ? { level } : {}, ...opening };
  };

  test.each([
    ["checklist", "checklist-npc", "d6", "random"],
    ["checklist", "exploding-20", "speed", "weakest"],
    ["attack-on-20", "system-i", "d6", "spread"],
    ["confirm", "checklist-simple,quickHit=true", "speed", "random"],
  ])("%s against %s, initiative %s, targets %s", (rule, foeRule, initiative, targets) => {
    const sides = [party.map((each) => ({ ...each, rule })), foes.map((each) => ({ ...each, rule: foeRule }))];
    const roll = seededRoller(5);
    const played = Array.from({ length: FIGHTS }, () => fightByHand(sides, { initiative, targets }, roll));
    const mean = (measure) => played.reduce((sum, fight) => sum + measure(fight), 0) / FIGHTS;
    const options = { party: party.map(entrant), foes: foes.map(entrant), rule, foeRule, initiative, targets };
    const fast = simulate({ ...options, fights: FIGHTS * 25, seed: 5 });
    // The slow fights' own interval is five times as wide.
    const near = (figure, interval, measure) => expectNear(figure, interval, mean(measure), 5);
    const fallen = (side) => side.filter(({ hp }) => hp <= 0).length;
    near(fast.wipeOut, fast.intervals.wipeOut, (fight) => +(fallen(fight.party) === party.length));
    near(fast.anyDeath, fast.intervals.anyDeath, (fight) => +(fallen(fight.party) > 0));
    near(fast.rounds.mean, fast.intervals.rounds.mean, ({ rounds }) => rounds);
    for (const side of ["party", "foes"]) {
      for (const [index, { fall, hpLeft, intervals }] of fast[side].entries()) {
        near(fall, intervals.fall, (fight) => +(fight[side][index].hp <= 0));
        near(hpLeft, intervals.hpLeft, (fight) => Math.max(0, fight[side][index].hp));
      }
    }
  });

  test("and with logged fights", () => {
    const options = { ...FORD, party: readCreatures(FORD.party).creatures, foes: readCreatures(FORD.foes).creatures };
    const logs = Array.from({ length: 2_000 }, (_, seed) => logFight({ ...options, seed }));
    const { wins, rounds, intervals } = simulate({ ...options, fights: 50_000, seed: 1 });
    expectNear(wins[0], intervals.wins[0], logs.filter(({ ending }) => ending === "party").length / 2_000, 5);
    expectNear(rounds.mean, intervals.rounds.mean, logs.flatMap((log) => log.rounds).length / 2_000, 5);
  });
});
