// The yardstick for simulated fights: four fighters against six orcs, with the fight and the checklist written in.

const roll = (sides: number): number => 1 + ((Math.random() * sides) | 0);

/** One side's attacks under the checklist. `hp` holds the standing foes first. It gives how many still stand. */
function attacks(
  count: number,
  hp: Int32Array,
  standing: number,
  needed: number,
  die: number,
  plus: number,
  speed: number,
): number {
  let left = standing;
  for (let made = 0; made < count && left > 0; made++) {
    let target = roll(left) - 1;
    for (let again = true; again; ) {
      const natural = roll(20);
      if (natural < needed) break;
      again = false;
      if (natural < 20) hp[target]! -= roll(die) + plus;
      else {
        const swing = roll(10);
        const score = 20 - needed + swing + speed;
        hp[target]! -= (die + plus) * (score >= 20 && hp[target]! > die + plus ? Math.floor(score / 10) : 1);
        again = swing >= speed;
      }
      if (hp[target]! > 0) continue;
      hp[target] = hp[--left]!;
      if (left === 0) break;
      if (again) target = roll(left) - 1;
    }
  }
  return left;
}

/** The share of fights that the party wins. It keeps no other figure. */
export function plainLoop(fights: number): number {
  const [party, foes] = [new Int32Array(4), new Int32Array(6)];
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    party.fill(9);
    foes.fill(5);
    let fighters = 4;
    let orcs = 6;
    while (fighters > 0 && orcs > 0) {
      const lead = roll(6) - roll(6);
      const orcsAtStart = orcs;
      if (lead >= 0) orcs = attacks(fighters, foes, orcs, 13, 8, 1, 5);
      fighters = attacks(lead === 0 ? orcsAtStart : orcs, party, fighters, 15, 6, 0, 4);
      if (lead < 0) orcs = attacks(fighters, foes, orcs, 13, 8, 1, 5);
    }
    if (fighters > 0) wins++;
  }
  return wins / fights;
}
