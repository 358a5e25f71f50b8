/** Where a generated parser gave up, and on what character (null at the end of the text). */
export interface SyntaxFault {
  readonly offset: number;
  readonly found: string | null;
  /** The grammar's own words, where it recognised the mistake. */
  readonly advice: string | undefined;
}

interface PeggyError extends SyntaxError {
  readonly location: { readonly start: { readonly offset: number } };
  readonly expected: unknown[] | null;
  readonly found: string | null;
}

/** Reads what a generated parser threw. Anything but a syntax error is thrown on. */
export function syntaxFault(error: unknown): SyntaxFault {
  if (!(error instanceof SyntaxError && "location" in error)) throw error;
  const { location, expected, found, message } = error as PeggyError;
  return { offset: location.start.offset, found, advice: expected === null ? message : undefined };
}
