/** Where in a file a mistake stands. Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What kind of mistake it is: a bad value, one that is lacking, a faulty rule file, or input past a limit. */
export type ErrorCode = "bad-input" | "missing-input" | "bad-rule" | "limit";

/** A mistake in what the user gave. Any other error is a fault of critkit's own. */
export class CritkitError extends Error {
  override readonly name: string = "CritkitError";
  readonly code: ErrorCode;
  /** The input at fault, by its name in the library, such as `damageBonus`. */
  readonly field: string | undefined;
  readonly place: Place | undefined;

  constructor(code: ErrorCode, message: string, where: { field?: string; place?: Place } = {}) {
    const { field, place } = where;
    super(place ? `${place.file}:${place.line}:${place.column}: ${message}` : message);
    this.code = code;
    this.field = field;
    this.place = place;
  }
}

/** Doubtful input that was used all the same, and how it was read. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

/** The flag that sets a field: `damageBonus` is `--damage-bonus`. */
function flagOf(field: string): string {
  return `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function badField(field: string, problem: string, code: ErrorCode = "bad-input"): CritkitError {
  return new CritkitError(code, `${flagOf(field)} ${problem}`, { field });
}

/** Runs `read`, and names the field in any complaint that does not name one yet. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CritkitError) || error.field || error.place) throw error;
    throw new CritkitError(error.code, `${flagOf(field)}: ${error.message}`, { field });
  }
}
