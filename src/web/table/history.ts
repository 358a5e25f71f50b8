// Undo and redo. They are saved with the fight, so they survive a reload and are the same in every tab.
import type { Action, Entry, Fight } from "./fight.ts";

/** What turns one state of the fight into another. Only what differs is held, to keep the store small. */
export interface Patch {
  readonly label: string;
  readonly parts: Partial<Omit<Fight, "log">>;
  /** How many entries of the log stay, and what follows them. */
  readonly logged: number;
  readonly entries: readonly Entry[];
}

export interface History {
  readonly fight: Fight;
  /** The nearest is last. */
  readonly past: readonly Patch[];
  readonly future: readonly Patch[];
}

export const MOST_UNDONE = 200;
const MOST_PAST_CHARACTERS = 500_000;

export function act({ fight, past }: History, action: Action): History {
  const { label, fight: next } = action(fight);
  const patches = [...past, patchTo(fight, next, label)].slice(-MOST_UNDONE);
  let size = 0;
  const tooOld = patches.slice(0, -1).findLastIndex((patch) => {
    size += JSON.stringify(patch).length;
    return size > MOST_PAST_CHARACTERS;
  });
  return { fight: next, past: patches.slice(tooOld + 1), future: [] };
}

export function undo(history: History): History {
  const { fight, past, future } = history;
  const patch = past.at(-1);
  if (!patch) return history;
  const next = { ...fight, ...patch.parts, log: [...fight.log.slice(0, patch.logged), ...patch.entries] };
  return { fight: next, past: past.slice(0, -1), future: [...future, patchTo(fight, next, patch.label)] };
}

export function redo(history: History): History {
  const reversed = ({ fight, past, future }: History): History => ({ fight, past: future, future: past });
  return reversed(undo(reversed(history)));
}

function patchTo({ log, ...wanted }: Fight, from: Fight, label: string): Patch {
  const parts = Object.entries(wanted).filter(([part, value]) => value !== from[part as keyof Fight]);
  let logged = 0;
  while (logged < log.length && log[logged] === from.log[logged]) logged++;
  return { label, parts: Object.fromEntries(parts), logged, entries: log.slice(logged) };
}
