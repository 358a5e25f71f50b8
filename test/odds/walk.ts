// The odds the slow way: every face of every die, through the resolver that plays real attacks.
import { prepareAttack } from "../../src/index.ts";

export function add(chances, key, chance) {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** Every way that one attack can go. Explosions are followed until they are less likely than `rarest`. */
export function* walk(matchup, rarest = 1e-13) {
  const prepared = prepareAttack(matchup);
  const open = [{ faces: [], chance: 1 }];
  for (let path = open.pop(); path; path = open.pop()) {
    const { attacks, question } = prepared.answer({ faces: path.faces }, 1);
    if (!question) yield { ...attacks[0], ...path };
    else if (path.chance > rarest) {
      for (let face = 1; face <= question.sides; face++) {
        open.push({ faces: [...path.faces, face], chance: path.chance / question.sides });
      }
    }
  }
}

/** The chance of each total of damage after a round of `attacks`, given the chances before it. */
export function rounder(matchup) {
  const { multiplier, situational, aim, attacks: _, ...usual } = matchup;
  const known = new Map();
  const outcomes = (taken, opens) => {
    const hp = matchup.hp && matchup.hp - taken;
    if (!known.has(`${hp} ${opens}`)) {
      const chances = [new Map(), new Map()];
      for (const path of walk({ ...(opens ? { ...usual, multiplier, situational, aim } : usual), hp })) {
        add(chances[+path.extraAttack], path.damage, path.chance);
      }
      known.set(`${hp} ${opens}`, chances);
    }
    return known.get(`${hp} ${opens}`);
  };
  return (before, attacks, first) => {
    let totals = before;
    for (let made = 0; made < attacks; made++) {
      const done = new Map();
      for (let chain = totals, opens = first && made === 0; chain.size > 0; opens = false) {
        const going = new Map();
        for (const [taken, weight] of chain) {
          if (taken >= matchup.hp || weight < 1e-16) add(done, taken, weight);
          else {
            for (const [again, chances] of outcomes(taken, opens).entries()) {
              for (const [damage, chance] of chances) add(again ? going : done, taken + damage, weight * chance);
            }
          }
        }
        chain = going;
      }
      totals = done;
    }
    return totals;
  };
}
