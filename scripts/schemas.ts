// Writes the JSON Schemas that editors use, from the shapes that critkit itself checks files against.
import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod/mini";
import type { YamlFormat } from "../src/common/yaml.ts";
import { ENCOUNTER_FORMAT } from "../src/fights/format.ts";
import { RULE_FORMAT } from "../src/rules/format.ts";

const FORMATS: Readonly<Record<string, YamlFormat<unknown>>> = { rule: RULE_FORMAT, encounter: ENCOUNTER_FORMAT };

mkdirSync("schema", { recursive: true });
for (const [name, { shape, noun, version }] of Object.entries(FORMATS)) {
  // Names are respelt on the way in, so it is the output that has the documented ones.
  const schema = z.toJSONSchema(shape, { io: "output", target: "draft-7", reused: "ref" });
  const title = `critkit ${noun}, format ${version}`;
  writeFileSync(`schema/${name}.schema.json`, `${JSON.stringify({ title, ...schema }, null, 2)}\n`);
}
