import { describe, test } from "vitest";
import { casesIn, checkCase } from "./cli.ts";

describe.each(["examples.json", "attacks.json", "odds.json", "other-rules.json"])("%s", (file) => {
  test.each(casesIn(file).map((each) => [each.args.join(" "), each]))("%s", (_, each) => checkCase(each));
});
