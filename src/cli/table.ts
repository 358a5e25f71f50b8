// A sheet in the terminal, in 80 columns.
import stringWidth from "string-width";
import { type Sheet, shown } from "../reports/sheet.ts";
import { type Line, paragraph, styled, WIDTH } from "./terminal.ts";

/** The columns are fitted to this many rows, so that a long sweep is never held whole. */
const SAMPLE = 2_000;

export function* tableOf<Row>({ title, columns, rows, legend }: Sheet<Row>): Generator<Line> {
  const reading = rows[Symbol.iterator]();
  const next = (): string[] | undefined => {
    const { done, value } = reading.next();
    return done ? undefined : columns.map((column) => shown(column, value));
  };
  const sample: string[][] = [];
  for (let cells = next(); cells; cells = sample.length < SAMPLE ? next() : undefined) sample.push(cells);
  const headings = columns.map(({ heading }) => heading);
  const widths = headings.map((heading, at) =>
    Math.max(widthOf(heading), ...sample.map((cells) => widthOf(cells[at]!))),
  );
  const span = (from: number): number => widths.slice(from).reduce((sum, width) => sum + width + 2, -2);

  // Where it is too wide, the outer labels become subheadings, and then a long label takes a line of its own.
  const lastLabel = columns.findLastIndex(({ isLabel }) => isLabel);
  let first = 0;
  while (first < lastLabel && span(first) > WIDTH) first++;
  const over = span(first) - WIDTH;
  if (over > 0 && lastLabel >= 0) widths[first] = Math.max(widthOf(headings[first]!), widths[first]! - over);
  const lineOf = (cells: readonly string[]): string[] => {
    const alone = columns[first]?.isLabel && widthOf(cells[first]!) > widths[first]!;
    const padded = cells.map((cell, at) => {
      const text = alone && at === first ? "" : cell;
      const pad = " ".repeat(Math.max(0, widths[at]! - widthOf(text)));
      return columns[at]!.isLabel ? text + pad : pad + text;
    });
    return [...(alone ? [cells[first]!] : []), padded.slice(first).join("  ").trimEnd()];
  };

  if (title) yield* [...paragraph(title, "bold"), ""];
  yield* lineOf(headings).map((line) => styled("dim", line));
  let group = "";
  for (let at = 0, cells = sample[0]; cells; cells = sample[++at] ?? next()) {
    const own = headings.slice(0, first).map((heading, index) => `${heading} ${cells[index]}`);
    if (own.join() !== group) yield* ["", ...paragraph(own.join(", "), "bold")];
    group = own.join();
    yield* lineOf(cells);
  }
  if (legend) yield* ["", ...paragraph(legend, "dim")];
}

function widthOf(text: string): number {
  return /^[ -~−–×]*$/.test(text) ? text.length : stringWidth(text);
}
