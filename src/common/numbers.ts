import { badField } from "./errors.ts";
import { plainSigns, quote, withCommas } from "./text.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A whole number as people type it (`+3`, `−2`, `10,000`), or undefined. */
export function parseWhole(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isInteger(value) ? value + 0 : undefined;
  if (typeof value !== "string") return undefined;
  const text = plainSigns(value).trim();
  return /^[+-]? ?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[ ,_]/g, "")) + 0 : undefined;
}

export function wholeField(field: string, value: unknown, { min, max }: Range): number {
  const whole = parseWhole(value);
  if (whole === undefined) throw badField(field, `must be a whole number, not ${quote(value)}.`);
  if (whole < min || whole > max) {
    throw badField(field, `must be from ${withCommas(min)} to ${withCommas(max)}, not ${withCommas(whole)}.`);
  }
  return whole;
}

/** A yes or a no as people type it, or undefined. */
export function parseSwitch(value: unknown): boolean | undefined {
  const word = String(value).trim().toLowerCase();
  if (["true", "yes", "on"].includes(word)) return true;
  return ["false", "no", "off"].includes(word) ? false : undefined;
}

export function switchField(field: string, value: unknown): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  const on = parseSwitch(value);
  if (on === undefined) throw badField(field, `must be true or false, not ${quote(value)}.`);
  return on;
}
