// A slow, plain fight that shares nothing with src/fights: every attack goes through the resolver with real dice.
import { prepareAttack } from "../../src/index.ts";

const prepared = new Map();

function attackOn(matchup, roll) {
  const key = JSON.stringify(matchup);
  if (!prepared.has(key)) prepared.set(key, prepareAttack(matchup));
  return prepared.get(key).roll(roll);
}

function pick(targets, standing, turns, roll) {
  const least = (measure) => {
    const lowest = Math.min(...standing.map(measure));
    return standing.filter((each) => measure(each) === lowest);
  };
  if (targets === "spread") return least(({ place, passes }) => passes + place / turns)[0];
  const among = targets === "weakest" ? least(({ hp }) => hp) : standing;
  return among[roll(among.length) - 1];
}

function act(fighter, enemy, round, targets, roll) {
  const since = round - (fighter.opening?.aim ? 2 : 1);
  const attacks = since < 0 ? [] : fighter.cycle[since % fighter.cycle.length];
  for (const [made, damage] of attacks.entries()) {
    let opening = since + made === 0 ? fighter.opening : undefined;
    for (let again = true; again; opening = undefined) {
      const standing = enemy.filter(({ hp }) => hp > 0);
      if (standing.length === 0) return;
      const foe = pick(targets, standing, enemy.length, roll);
      const { rule, thac0, speed, level } = fighter;
      const inReach = standing.length > 1;
      const chain = attackOn({ rule, thac0, speed, level, damage, ac: foe.ac, hp: foe.hp, inReach, ...opening }, roll);
      foe.hp = chain.hpLeft;
      foe.passes++;
      again = chain.attacks.at(-1).extraAttack;
    }
  }
}

/** The two sides at the end, and the rounds that it took. */
export function fightByHand(sides, { initiative, targets }, roll) {
  const [party, foes] = sides.map((side) => {
    const places = side.map(() => roll(1e9));
    return side.map((each, index) => ({
      ...each,
      hp: each.hp ?? Array.from({ length: each.hitDice }, () => roll(8)).reduce((sum, face) => sum + face),
      place: places.filter((other) => other < places[index]).length,
      passes: 0,
    }));
  });
  const stands = ({ hp }) => hp > 0;
  let rounds = 0;
  while (party.some(stands) && foes.some(stands)) {
    rounds++;
    for (const side of [party, foes]) {
      const face = initiative === "speed" ? roll(10) : -roll(6);
      for (const each of side) each.count = face + (initiative === "speed" ? each.speed : 0);
    }
    const all = [...party, ...foes];
    for (const now of new Set(all.map(({ count }) => count).sort((a, b) => a - b))) {
      for (const each of all.filter((one) => stands(one) && one.count === now)) {
        act(each, party.includes(each) ? foes : party, rounds, targets, roll);
      }
    }
  }
  return { party, foes, rounds };
}
