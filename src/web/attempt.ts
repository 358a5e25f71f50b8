// The library's complaints, as data and in the page's words.
import { CritkitError, type Place } from "../common/errors.ts";
import { capital } from "../reports/figures.ts";

export interface Problem {
  readonly message: string;
  readonly field?: string;
  readonly place?: Place;
}

export type Attempt<Value> =
  { readonly value: Value; readonly problem?: undefined } | { readonly value?: undefined; readonly problem: Problem };

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof CritkitError)) throw error;
    return { problem: problemOf(error) };
  }
}

export function problemOf(error: unknown): Problem {
  if (!(error instanceof CritkitError)) return { message: `Something went wrong in critkit: ${error}` };
  const { message, field, place } = error;
  if (!place) return { message: withoutFlags(message), field };
  const { file, line, column } = place;
  return { message: message.replace(`${file}:${line}:${column}: `, `Line ${line}: `), place };
}

const FLAG_NAMES: Readonly<Record<string, string>> = { ac: "AC", thac0: "THAC0", hp: "hit points", game: "the game" };

/** The library names an input by its flag, which someone at the page has never seen. */
export function withoutFlags(message: string): string {
  return message
    .replace(/, or an? --[^.]*/g, "")
    .replace(/(^|\. | )--([a-z][a-z\d-]*)/g, (_, before: string, flag: string) => {
      const name = Object.hasOwn(FLAG_NAMES, flag) ? FLAG_NAMES[flag]! : flag.replaceAll("-", " ");
      return before + (before === " " ? name : capital(name));
    });
}
