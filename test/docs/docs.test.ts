// Each page is played from top to bottom against the built package, in a folder of its own.
// `npx vitest run test/docs --update` writes the real output and charts into the pages.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../cli.ts";
import { fencesIn, PAGES, ROOT } from "./pages.ts";

function workspace() {
  const at = folder({ "package.json": '{ "type": "module" }' });
  cpSync(join(ROOT, "examples"), at("examples"), { recursive: true });
  mkdirSync(at("node_modules"));
  symlinkSync(ROOT, at("node_modules/critkit"));
  writeFileSync(at("critkit"), `#!/bin/sh\nexec node "${join(ROOT, "dist/cli/critkit.js")}" "$@"\n`, { mode: 0o755 });
  const env = { PATH: [at(), join(ROOT, "node_modules/.bin"), process.env.PATH].join(delimiter) };
  const shell = (command) => spawnSync("sh", ["-c", `exec 2>&1\n${command}`], { cwd: at(), env, encoding: "utf8" });
  return { at, shell };
}

/** What the page shows if it is true, else what was really printed. A line of `…` stands for any lines. */
function truthOf(shown, printed) {
  const parts = shown.split(/^ *…\n/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^${parts.join("(?:.*\\n)*?")}$`).test(printed) ? shown : printed;
}

function playConsole(body, shell) {
  return body.replace(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm, (_, command, shown) => {
    const { stdout, status } = shell(command.replace(/^npx /, ""));
    // Only a command whose complaint is on the page may fail.
    const isCut = /^ *…\n$/.test(shown);
    expect(status, `${command}\n${stdout}`).toBeOneOf(isCut ? [0] : [0, 1, 2]);
    return `$ ${command}\n${truthOf(shown, stdout)}`;
  });
}

test.each(PAGES)("%s shows what its commands and snippets print", async (page) => {
  const { at, shell } = workspace();
  let [text, printed] = [readFileSync(join(ROOT, page), "utf8"), undefined];
  const played = fencesIn(text).map((fence) => {
    const [{ language, file, body }, before] = [fence, printed];
    printed = undefined;
    if (file) writeFileSync(at(file), body);
    if (language === "ts") {
      writeFileSync(at("snippet.ts"), body);
      const { stdout, status } = shell("tsx snippet.ts");
      expect(status, stdout).toBe(0);
      printed = stdout;
    }
    if (language === "console") return { ...fence, played: playConsole(body, shell) };
    return { ...fence, played: language === "text" && !file && before ? truthOf(body, before) : body };
  });
  for (const { start, body, played: now } of played.reverse()) {
    text = text.slice(0, start) + now + text.slice(start + body.length);
  }
  await expect(text).toMatchFileSnapshot(join(ROOT, page));
  for (const chart of readdirSync(at()).filter((name) => text.includes(`](images/${name})`))) {
    await expect(readFileSync(at(chart), "utf8")).toMatchFileSnapshot(join(ROOT, "docs/images", chart));
  }
});

test("every link between the pages leads somewhere, and the README lists every page", () => {
  const read = (page) => readFileSync(join(ROOT, page), "utf8");
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^#)"]*)(?:#([^)]*))?[)"]/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
  expect(PAGES.filter((page) => !read("README.md").includes(`](${page})`))).toEqual(["README.md"]);
});
