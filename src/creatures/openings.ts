import type { Weapon } from "./weapons.ts";

/** What a manoeuvre does to the opening attack, in AD&D 2e. */
export interface Opening {
  readonly toHit: number;
  readonly multiplier: number;
  /** How much worse the attacker's own AC is. */
  readonly acPenalty: number;
}

export const CHARGE: Opening = { toHit: 2, multiplier: 1, acPenalty: 1 };

export function doublesOnCharge(weapon: Weapon): boolean {
  return weapon.name.endsWith("lance");
}

export function backstab(level: number): Opening {
  return { toHit: 4, multiplier: 2 + [5, 9, 13].filter((from) => level >= from).length, acPenalty: 0 };
}
