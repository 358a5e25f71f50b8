import { CritkitError } from "../common/errors.ts";
import type { AnswerKey, Creature, CreatureAttack, Derived, Question } from "./creature.ts";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export type DraftAttack = Mutable<CreatureAttack>;

/** A creature while its fields are being read or answered. Its questions do not carry its name yet. */
export interface Draft extends Mutable<Creature> {
  routines: DraftAttack[][];
  derived: Derived[];
  notes: string[];
  questions: Question[];
}

/** Each note begins with its topic, so that an answer can clear the notes that it makes stale. */
export type Topic =
  "Game" | "AC" | "Hit Dice" | "Hit points" | "To hit" | "Attacks" | "Weapon" | "Speed" | "Derived" | "Ignored";

export function note(draft: Draft, topic: Topic, text: string): void {
  const whole = `${topic}: ${text}`;
  if (!draft.notes.includes(whole)) draft.notes.push(whole);
}

export function ask(draft: Draft, code: string, field: AnswerKey, message: string, choices?: readonly string[]): void {
  draft.questions.push({ code, field, message, ...(choices && { choices }) });
}

/** Drops what was said about a topic, and asked about its fields. */
export function forget(draft: Draft, topic: Topic, ...fields: AnswerKey[]): void {
  draft.notes = draft.notes.filter((text) => !text.startsWith(`${topic}: `));
  draft.questions = draft.questions.filter(({ field }) => !fields.includes(field));
}

/** A wrong answer. `amendCreature` adds whose it is, and to what. */
export function refuse(problem: string): never {
  throw new CritkitError("bad-input", problem);
}

/** Runs a reader, for which an answer that raises a new question is a wrong one. */
export function strictly(draft: Draft, example: string, read: () => void): void {
  const before = new Set(draft.questions);
  read();
  if (draft.questions.some((question) => !before.has(question))) refuse(`Give one value, such as ${example}.`);
}

export function toDraft(creature: Creature): Draft {
  const prefix = `${creature.name}: `;
  return {
    ...creature,
    routines: creature.routines.map((routine) => routine.map((attack) => ({ ...attack }))),
    derived: [...(creature.derived ?? [])],
    notes: [...creature.notes],
    questions: creature.questions.map((question) => ({
      ...question,
      message: question.message.startsWith(prefix) ? question.message.slice(prefix.length) : question.message,
    })),
  };
}

// biome-ignore format: a list of keys
const CREATURE_KEYS = [
  "name", "count", "game", "ac", "bareAc", "hitDice", "hp", "hpEach", "thac0", "attackBonus",
  "size", "armour", "class", "level", "strength", "routines", "derived", "notes", "questions",
] as const satisfies readonly (keyof Creature)[];

// biome-ignore format: a list of keys
const ATTACK_KEYS = [
  "name", "count", "damage", "largeDamage", "bonus", "speed", "rate",
  "weapon", "byWeapon", "printedDamage", "printedCount",
] as const satisfies readonly (keyof CreatureAttack)[];

/** A copy with its keys in one order and none undefined, so that equal creatures print alike. */
function tidy<T extends object>(value: T, keys: readonly (keyof T)[]): T {
  const copy = {} as T;
  for (const key of keys) if (value[key] !== undefined) copy[key] = value[key];
  return copy;
}

export function toCreature(draft: Draft): Creature {
  const creature: Creature = {
    ...draft,
    ac: draft.ac && tidy(draft.ac, ["descending", "ascending"]),
    routines: draft.routines.map((routine) => routine.map((attack) => tidy(attack, ATTACK_KEYS))),
    derived: draft.derived.length > 0 ? draft.derived : undefined,
    questions: draft.questions.map((question) => ({ ...question, message: `${draft.name}: ${question.message}` })),
  };
  return tidy(creature, CREATURE_KEYS);
}
