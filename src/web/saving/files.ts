import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { CritkitError } from "../../common/errors.ts";
import { withCommas } from "../../common/text.ts";

/** Long enough for the slowest browser to begin saving. */
const DOWNLOAD_MS = 60_000;

export async function textOf(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes) {
    throw new CritkitError("limit", `${file.name} is past the limit of ${withCommas(mostBytes)} bytes.`);
  }
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
