// Who acts first in a round. The exact duel and the simulation both read it from here.
import type { Both } from "./muster.ts";
import type { Initiative } from "./options.ts";

/** One way that a round's initiative can fall. */
export interface Start {
  /** The dice that the sides rolled, if they roll. */
  readonly faces?: Both<number>;
  /** A combatant acts at its side's count plus its own delay: lowest first, and equals at once. */
  readonly counts: Both<number>;
}

/** All are equally likely. */
export function startsOf(initiative: Initiative): Start[] {
  if (initiative === "d6") return rolled(6, (face) => 6 - face);
  if (initiative === "speed") return rolled(10, (face) => face);
  return [{ counts: [+(initiative === "foes"), +(initiative === "party")] }];
}

function rolled(sides: number, countOf: (face: number) => number): Start[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return faces.flatMap((ours) =>
    faces.map((theirs): Start => ({ faces: [ours, theirs], counts: [countOf(ours), countOf(theirs)] })),
  );
}
