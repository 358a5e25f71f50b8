import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import type { Warning } from "../../common/errors.ts";
import { quote } from "../../common/text.ts";
import type { Fields } from "../fields.ts";
import { fieldsFrom, findLabel, type Label } from "./labels.ts";

function textOf(value: unknown): string {
  const plain = (item: unknown): boolean => typeof item === "string" || typeof item === "number";
  if (Array.isArray(value)) return value.filter(plain).join(", ");
  return plain(value) ? String(value) : "";
}

/** The fields of an object whose keys are labels, such as `{ "name": "Orc", "ac": 6, "hit_dice": "1" }`. */
export function readKeyed(pairs: Iterable<readonly [string, unknown]>): Fields {
  const entries: [Label, string][] = [];
  for (const [key, value] of pairs) {
    const label = findLabel(key)?.label;
    // In these files "speed" is movement.
    if (label && label !== "pace") entries.push([label, textOf(value)]);
  }
  return fieldsFrom(entries);
}

/** The fields of an Obsidian `statblock` fence, which is YAML. */
export function readFence(lines: readonly string[], warnings: Warning[]): Fields | undefined {
  // Traits and actions are most of a fence and take most of the time, so only the keys that are read are parsed.
  let wanted = false;
  const kept = lines.filter((line) => {
    if (/^[^\s-]/.test(line))
      wanted = !["other", "move", "save", "pace", undefined].includes(
        findLabel(line.split(":", 1)[0] as string)?.label,
      );
    return wanted;
  });
  const source = kept.join("\n");
  const { contents, errors } = parseDocument(source.length > 5_000 ? "" : source, {
    schema: "failsafe",
    prettyErrors: false,
  });
  if (errors.length > 0 || !isMap(contents)) {
    const name = /^name:(.*)/im.exec(source)?.[1]?.trim() ?? "";
    const cause = errors[0] ? `is not valid YAML (${errors[0].message})` : "has no fields that can be read";
    warnings.push({
      code: "skipped",
      message: `The statblock ${name && `of ${quote(name)} `}${cause}, so it is left out.`,
    });
    return undefined;
  }
  const scalar = (node: unknown): unknown => (isScalar(node) ? node.value : undefined);
  return readKeyed(
    contents.items.map(({ key, value }) => [
      String(scalar(key)),
      isSeq(value) ? value.items.map(scalar) : scalar(value),
    ]),
  );
}
