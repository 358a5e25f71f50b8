import { describe, expect, test } from "vitest";
import { critkit, folder, json, refusal } from "../cli.ts";

const LIERA = "attack --thac0 17 --bonus 4 --damage 1d8+3";
const BORIS = "attack --rule checklist --bonus 2 --situational 4 --multiplier 2 --ac 14 --damage 1d4 --speed 2";

test("it leads with the result, and shows the arithmetic", async () => {
  const { stdout } = await critkit(`${LIERA} --ac 5 --dice 19,6`);
  expect(stdout).toMatch(/^Critical hit for 15 damage\.\n/);
  expect(stdout).toContain("17 (THAC0) − 5 (descending AC) − 4 (bonus) = 8");
  expect(stdout).toContain("2 × 6 (1d8) + 3 (modifier) = 15");
});

test("it says why a 20 was not a critical", async () => {
  expect((await critkit(`${LIERA} --ac -3 --dice 20,6`)).stdout).toContain("no: hit by 4 and needed 5");
});

test("the seed that it prints repeats the run", async () => {
  const first = await json(`${BORIS} --hp 90`);
  expect(await json(`${BORIS} --hp 90 --seed ${first.seed}`)).toEqual(first);
});

test("an unlikely AC gets a warning, on standard error or in the JSON", async () => {
  const { stdout, stderr } = await critkit("attack --ac 3 --damage 1d6 --dice 1");
  expect([stdout.includes("--thac0"), stderr.includes("--thac0")]).toEqual([false, true]);
  expect(await json("attack --thac0 19 --ac 16 --damage 1d6")).toMatchObject({
    schemaVersion: 1,
    acConvention: "descending",
    warnings: [{ code: "unlikely-ac" }],
  });
});

describe("--ask", () => {
  const ask = (args, input) => critkit(`${args} --ask --json`, { input });

  test("asks again after a mistyped face, and for the rating after showing the score", async () => {
    const { stdout, stderr } = await ask(`${BORIS} --hp 19`, "20\n11\nfour\n4\n2\n\n");
    expect(stderr).toMatch(/"11" is not a number from 1 to 10.*"four".*= 18.*16 from a rating of 2.*Adequacy/s);
    expect(JSON.parse(stdout)).toMatchObject({ damage: 16, hpLeft: 3, attacks: [{ extraAttack: true }] });
  });

  test("does not ask for a rating that could change nothing", async () => {
    const { stdout, stderr } = await ask(`${BORIS} --hp 15`, "20\n10\n");
    expect(stderr).not.toContain("Adequacy");
    expect(JSON.parse(stdout).damage).toBe(16);
  });

  test("asks for no damage die after a miss", async () => {
    expect((await ask(`${LIERA} --ac 5`, "3\n")).stderr).not.toContain("Damage");
  });

  test("names the die when the answers run out", async () => {
    expect(await ask(`${LIERA} --ac 5`, "19\n")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("damage die (d8)."),
    });
  });
});

test.each([
  [`${LIERA} --ac 5 --dice 19`, "damage die (d8) is still to roll"],
  [`${LIERA} --ac 5 --dice 19,9`, "gives 9 as face number 2, but that is the damage die (d8)"],
  [`${LIERA} --ac 5 --dice 19,6,6`, "1 face left over"],
  [`${LIERA} --ac five`, '--ac must be a whole number or a pair such as "5 [14]", not "five"'],
  [`${LIERA} --ac 5 --aim`, "--level is needed"],
  [`${LIERA} --ac 5 --rule checklist`, "--speed is needed"],
  [`${LIERA} --ac 5 --rule chekclist`, 'Did you mean "checklist"?'],
  [`${LIERA} --ac 5 --rule system-i,treshold=19`, 'Did you mean "threshold"?'],
  [`${LIERA} --ac 5 --rule none --rule confirm`, "critkit compare"],
  [`${LIERA} --ac 5 --rule lost.yaml`, "Cannot read lost.yaml"],
  [`${LIERA} --ac 5 --hp 2d8`, "--hp must be a whole number"],
  [`${LIERA} --ac 5 --sede 3`, "Did you mean --seed?"],
  [`${BORIS} --adequacy 11`, "from 1 to 10"],
  [LIERA, "--ac is needed"],
  ["odds --ac 12 --damage 1d", "--damage"],
  ["odds --ac 12 --damage 200d100 --hp 100000 --attacks 100", "limit on work"],
  ["odds --rule open-ended --ac 40 --damage 1d2 --hp 30000", "limit on work"],
  ["odds --ac 12 --damage 201d6", "limit of 200 dice"],
  ["odds --ac 12 --damage 1d6 --hp 100001", "100,000"],
  ["odds --ac 12 --damage 1d6 --attacks 0", "--attacks"],
  ["rules shwo", 'Did you mean "show"?'],
])("%s is refused", async (args, cause) => {
  expect(await refusal(args)).toContain(cause);
});

test("colour is for a terminal alone, and never under NO_COLOR", async () => {
  const coloured = async (options) => (await critkit(`${LIERA} --ac 5`, options)).stdout.includes("\x1b[");
  const where = [{ isTTY: true }, {}, { isTTY: true, env: { NO_COLOR: "1" } }];
  expect(await Promise.all(where.map(coloured))).toEqual([true, false, false]);
});

test("a rule's words cannot steer the terminal", async () => {
  const rule = folder({ "r.yaml": 'name: "\\e[2J\\x9b"\ncritical: always\nsteps: { say: "\\e]0;x\\a\\u202e" }' })(
    "r.yaml",
  );
  for (const args of [
    `${LIERA} --ac 5 --dice 19,6 --rule ${rule}`,
    `rules show ${rule}`,
    `rules show ${rule} --json`,
  ]) {
    const { code, stdout } = await critkit(args);
    expect(code).toBe(0);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});
