import { statSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileSync } from "atomically";
import { fileError } from "../node/files.ts";

/** Writes a file whole or not at all, so that a failed run leaves the old one as it was. */
export function saveFile(path: string, text: string): void {
  try {
    // The library would make a mistyped folder.
    statSync(dirname(path));
    writeFileSync(path, text);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
