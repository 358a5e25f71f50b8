import type { Range } from "../common/numbers.ts";
import { plainSigns, quote } from "../common/text.ts";
import { mistake, type Written } from "./syntax.ts";

/** The rolls that one row of a table or ladder covers. An open end is infinite. */
export interface Band extends Range {
  readonly written: Written;
}

const NUMBER = String.raw`([+-]?\d{1,9})`;
const FORMS: readonly (readonly [RegExp, (first: number, second: number) => [number, number]])[] = [
  [new RegExp(`^${NUMBER}$`), (roll) => [roll, roll]],
  [new RegExp(`^${NUMBER}(?:-|\\.\\.|to)${NUMBER}$`), (low, high) => [low, high]],
  [new RegExp(`^${NUMBER}(?:\\+|(?:or|and)(?:more|higher|above|over|up))$`), (low) => [low, Infinity]],
  [new RegExp(`^${NUMBER}(?:-|(?:or|and)(?:less|lower|below|under))$`), (high) => [-Infinity, high]],
  [new RegExp(`^(?:upto|<=|≤)${NUMBER}$`), (high) => [-Infinity, high]],
  [new RegExp(`^(?:below|under|<)${NUMBER}$`), (bound) => [-Infinity, bound - 1]],
  [new RegExp(`^(?:from|>=|≥)${NUMBER}$`), (low) => [low, Infinity]],
  [new RegExp(`^(?:above|over|>)${NUMBER}$`), (bound) => [bound + 1, Infinity]],
];

export function parseBand(written: Written): Band {
  const text = plainSigns(written.text).toLowerCase().replace(/\s+/g, "");
  for (const [pattern, read] of FORMS) {
    const found = pattern.exec(text);
    if (!found) continue;
    // Percentile tables print 100 as 00.
    const [first = 0, second = 0] = found.slice(1).map((digits) => (digits === "00" ? 100 : Number(digits)));
    const [min, max] = read(first, second);
    if (min > max) throw mistake(written, `The band ${quote(written.text)} must run from low to high.`);
    return { min, max, written };
  }
  throw mistake(written, `${quote(written.text)} is not a band. Write 3, 1-5, 20+ or "4 or less".`);
}

/** Puts rows in order, and refuses a gap or an overlap. */
export function orderRows<Row extends { readonly band: Band }>(rows: readonly Row[]): Row[] {
  const ordered = rows.toSorted((a, b) => (a.band.min === b.band.min ? 0 : a.band.min - b.band.min));
  for (const [index, { band }] of ordered.entries()) {
    const before = ordered[index - 1]?.band;
    if (!before || band.min === before.max + 1) continue;
    const both = `${quote(before.written.text)} and ${quote(band.written.text)}`;
    if (band.min <= before.max) throw mistake(band.written, `The rows ${both} overlap.`);
    const gap = makeBand({ min: before.max + 1, max: band.min - 1 });
    throw mistake(band.written, `There is a gap between the rows ${both}: no row covers ${gap}.`);
  }
  return ordered;
}

export function makeBand({ min, max }: Range): string {
  if (min === max) return String(min);
  if (max === Infinity) return `${min} or more`;
  if (min === -Infinity) return `${max} or less`;
  return min < 0 ? `${min} to ${max}` : `${min}-${max}`;
}
