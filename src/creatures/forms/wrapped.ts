import { LABEL_PATTERN } from "./labels.ts";

const MOST_LINES = 20;
const WIDEST_LINE = 200;
const LAST_LABEL = new RegExp(`(?:[,;(]|[\\d)\\]] ) ?(?:${LABEL_PATTERN}):? *$`, "iu");
const RUNS_ON = /\b(AC|HD|hp) ?-?\d/i;

/**
 * Where a one-line block that was wrapped, as in a PDF, can be cut without parting a label from its value or
 * leaving a bracket open. `TextReader` joins what is cut elsewhere.
 */
export function endOfWrapped(lines: readonly string[], start: number): number {
  let text = lines[start] as string;
  let end = start + 1;
  for (; end < start + MOST_LINES; end++) {
    const [line, next] = [lines[end - 1] as string, lines[end]?.trim() ?? ""];
    if (next === "" || line.length > WIDEST_LINE || /^(#+ |[-*>] \D|```)|[|\t]/.test(next)) break;
    const open = /[([]/.test(text) && text.split(/[([]/).length > text.split(/[)\]]/).length;
    const parted = /^[-+½\d]/.test(next) && !/^[^,;]*:/.test(next) && LAST_LABEL.test(text.slice(-40));
    if (!parted && !(open && RUNS_ON.test(`${text} ${next}`) && !/^[^,;()]*: /.test(next))) break;
    text += ` ${next}`;
  }
  return end;
}
