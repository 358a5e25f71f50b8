import { expect, test } from "vitest";
import { odds, parseRule } from "../../src/index.ts";
import { describeInBrowser, LAPTOP, type Visitor, visit } from "./visitor.ts";

async function inLab(): Promise<Visitor> {
  const referee = await visit({ device: LAPTOP });
  await referee.goTo("Lab");
  await referee.sees("tbody", "System I 65% 15% 23.1% 5.55");
  return referee;
}

async function withLowThreshold(): Promise<Visitor> {
  const referee = await inLab();
  await referee.tap("Edit a copy of System I");
  await referee.editRule("natural >= threshold", "natural >= 15");
  await referee.sees("tbody", /System I 65% 15% .* My System I 65% 30%/);
  return referee;
}

describeInBrowser("the lab", () => {
  test("follows its controls, and exports what it shows", async () => {
    const referee = await inLab();
    const drawn = await referee.page.locator(".charts").innerHTML();
    await referee.field("Slide Foe's AC").fill("-3");
    await referee.sees("tbody", "System I 25% 0% 0%");
    expect(await referee.page.locator(".charts").innerHTML()).not.toBe(drawn);
    await referee.choose("Across AC", "Chance of a critical");
    await referee.sees(".chart", "Chance of a critical, by AC");

    const { mean } = odds({ thac0: 13, ac: -3, damage: "1d8+3", hp: 19 }).round;
    expect((await referee.download("CSV")).text).toContain(`\nSystem I,0.25,0,0,${mean},`);
    expect((await referee.download("Markdown")).text).toContain("| System I | 25% | 0% |");
    expect((await referee.download(/^SVG of: Chance of a kill/)).text).toMatch(/^<svg [^>]*xmlns=.*AC −3/);

    await referee.field("Damage").fill("1d");
    await referee.sees("[role=alert]", /^Damage: /);
    expect(await referee.page.locator("[inert] table").count()).toBe(1);
    await referee.tap("Take the table's pair");
    await referee.sees(".lab-results h2", "THAC0 13, 1d8+3, speed 5 against AC 5 (descending), 12 hp");
  });

  test("an edited rule shows its mistakes at their line, and goes to the table and to a file", async () => {
    const referee = await withLowThreshold();
    await referee.editRule("+ modifier", "+ modifer");
    await referee.sees(".verdicts", /Line 15: "modifer" is not a known name/);
    expect(await referee.page.locator(".code .mistake").textContent()).toMatch(/^damage: /);
    expect(await referee.button("Use at the table").isDisabled()).toBe(true);

    await referee.page.reload();
    await referee.sees("tbody", "My System I 65% 30%");
    await referee.tap("Edit My System I");
    await referee.editRule("+ modifer", "+ modifier + 1");
    await referee.sees(".verdicts", /Liera and the gnoll.*agrees with 2 of 6/);
    const { name, text } = await referee.download("Download");
    expect([name, parseRule(text).name]).toEqual(["my-system-i.yaml", "My System I"]);
    await referee.tap("Use at the table");
    await referee.goTo("Table");
    await referee.tap(15, 2);
    await referee.sees(".verdict", /Critical hit .* 8 damage/);
  });

  test("a link carries an edited rule and the matchup, and replaces nothing", async () => {
    const author = await withLowThreshold();
    await author.field("Foe's hp").fill("33");
    await author.tap("Share");
    await expect.poll(() => author.field("Your link").inputValue()).toContain("#link=");
    const link = await author.field("Your link").inputValue();

    const friend = await inLab();
    await friend.tap("Edit a copy of System I");
    await friend.goTo("Table");
    await friend.tap(19, 6);
    const saved = (): Promise<unknown> => Promise.all([friend.stored("critkit-fight"), friend.stored("critkit-lab")]);
    const before = await saved();
    await friend.page.goto(link);
    await friend.sees(".lab-results", /33 hp.* My System I 65% 30%/);
    await friend.field("Speed").fill("2");
    await expect.poll(() => friend.page.url(), { timeout: 20_000 }).not.toBe(link);
    await friend.page.reload();
    await friend.sees(".lab-results h2", "speed 2");
    expect(await saved()).toEqual(before);

    await friend.tap("Keep it in my lab");
    const { houseRules } = JSON.parse((await friend.stored("critkit-lab")) ?? "");
    expect(houseRules).toMatchObject([{ file: "my-system-i.yaml" }, { file: "my-system-i-2.yaml" }]);
    await friend.page.goto(link.slice(0, -20));
    await friend.sees("[role=alert]", "This link is damaged or cut short");
  });

  test("heavy work leaves the page free, and can be cancelled", async () => {
    const referee = await inLab();
    await referee.field("Foe's hp").fill("100000");
    await referee.field("Damage").fill("3d100");
    await referee.tap("Cancel");
    await referee.sees(".notice", "Cancelled");
    await referee.field("Foe's hp").fill("10");
    await referee.sees(".lab-results h2", "3d100, speed 5 against AC 5 (descending), 10 hp");
  });

  test("simulates the table's fight under each rule, with progress", async () => {
    const referee = await inLab();
    await referee.tap("Whole fight");
    await referee.choose("Fights for each rule", "10,000,000");
    await referee.tap("Simulate");
    await referee.page.locator("progress:not([value='0'])").waitFor();
    await referee.tap("Stop");
    await referee.sees(".lab-results", /Double on 20: These figures are from the first [\d,]+ of 10,000,000/);
    await referee.choose("Fights for each rule", "10,000");
    await referee.tap("Simulate");
    await referee.sees(
      "[aria-label=simulation]",
      /10,000 simulated fights.* System I \d+(\.\d)?% ±.* The checklist .* Double on 20/,
    );
    await referee.sees("[aria-label=characters]", "Wren (13 hp)");
  });
});
