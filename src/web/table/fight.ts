// The fight at the table, as plain data.
import type { Creature } from "../../creatures/creature.ts";
import type { Line } from "../../reports/explain.ts";
import type { RuleRecipe } from "../../rules/rule.ts";
import type { SettingValue } from "../../rules/settings.ts";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

export const MANOEUVRES = ["charge", "backstab", "aim", "targetCharged"] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

export const MOST_COMBATANTS = 200;

export interface Combatant {
  readonly id: number;
  readonly side: Side;
  /** One creature, whose `hp` are its hit points when unhurt. */
  readonly creature: Creature & { readonly hp: number };
}

/** The attack that is being made. */
export interface Turn {
  /** The side that attacks. */
  readonly side: Side;
  /** The combatant chosen on each side, by id. */
  readonly picked: Readonly<Partial<Record<Side, number>>>;
  /** Which of the attacker's attacks, from 0. */
  readonly attack: number;
  /** The attack before earned this one. */
  readonly extra: boolean;
  readonly manoeuvres: readonly Manoeuvre[];
  readonly situational: number;
  readonly inputs: Readonly<Record<string, SettingValue>>;
  readonly faces: readonly number[];
  readonly ratings: Readonly<Record<string, number | null>>;
}

/** An attack in the log. It holds words and not steps, so that it reads the same after the rule has changed. */
export interface Blow {
  readonly kind: "attack";
  readonly side: Side;
  readonly attacker: string;
  readonly target: string;
  readonly rule: string;
  readonly natural: number;
  readonly hit: boolean;
  readonly critical: boolean;
  readonly damage: number;
  readonly hpLeft: number;
  readonly extraAttack: boolean;
  readonly lines: readonly Line[];
}

export type Entry = Blow | { readonly kind: "note"; readonly text: string };

export interface Fight {
  readonly rules: Readonly<Record<Side, RuleRecipe>>;
  readonly roster: readonly Combatant[];
  /** By id, for those whose hit points have changed. */
  readonly hp: Readonly<Record<string, number>>;
  readonly turn: Turn;
  readonly log: readonly Entry[];
}

/** The fight after an action, and what undo calls that action. */
export interface Change {
  readonly label: string;
  readonly fight: Fight;
}

export type Action = (fight: Fight) => Change;

export const FIRST_TURN: Turn = {
  side: "party",
  picked: {},
  attack: 0,
  extra: false,
  manoeuvres: [],
  situational: 0,
  inputs: {},
  faces: [],
  ratings: {},
};

export function otherSide(side: Side): Side {
  return side === "party" ? "foes" : "party";
}

export function hpOf({ hp }: Fight, { id, creature }: Combatant): number {
  return hp[id] ?? creature.hp;
}

export function standing(fight: Fight, side: Side): Combatant[] {
  return fight.roster.filter((one) => one.side === side && hpOf(fight, one) > 0);
}

/** When the one who was chosen falls, the first who still stands takes their place. */
export function pickedOn(fight: Fight, side: Side): Combatant | undefined {
  const able = standing(fight, side);
  return able.find(({ id }) => id === fight.turn.picked[side]) ?? able[0];
}

export function noted(fight: Fight, ...texts: string[]): Fight {
  return { ...fight, log: [...fight.log, ...texts.map((text): Entry => ({ kind: "note", text }))] };
}

/** The fight with some changes, less whatever of the turn they have made stale. */
export function changed(before: Fight, changes: Partial<Fight>, turnChanges: Partial<Turn> = {}): Fight {
  const after = { ...before, ...changes, turn: { ...before.turn, ...turnChanges } };
  const { side, picked, manoeuvres } = after.turn;
  const same = (which: Side): boolean => pickedOn(before, which)?.id === pickedOn(after, which)?.id;
  if (side !== before.turn.side || !same(side)) return { ...after, turn: { ...FIRST_TURN, side, picked } };
  const sameRule = before.rules[side] === after.rules[side];
  const kept = same(otherSide(side)) ? manoeuvres : manoeuvres.filter((each) => each !== "targetCharged");
  const inputs = sameRule ? after.turn.inputs : {};
  return { ...after, turn: { ...after.turn, manoeuvres: kept, inputs, faces: [], ratings: {} } };
}
