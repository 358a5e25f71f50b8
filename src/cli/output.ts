// What the commands that print a table share.
import { csvOf, markdownOf, type Sheet } from "../reports/sheet.ts";
import type { TableFlags } from "./flags.ts";
import { tableOf } from "./table.ts";
import type { Terminal } from "./terminal.ts";

/** As CSV, Markdown or text, whichever the flags ask for. */
export async function printSheet<Row>(sheet: Sheet<Row>, flags: TableFlags, terminal: Terminal): Promise<void> {
  if (flags.csv) await terminal.pour(csvOf(sheet));
  else if (flags.markdown) await terminal.pour(markdownOf(sheet));
  else await terminal.pourLines(tableOf(sheet));
}
