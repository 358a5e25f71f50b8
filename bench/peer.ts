// The workloads in @yipe/dice, by its quickest route: bare PMFs without outcome labels, mixed and convolved.
// Each rule's arithmetic is done for it here, by hand, and what several cells share is built once.
import { PMF } from "@yipe/dice";

/** Counting stops when the foe is this unlikely to be standing. */
const SETTLED = 1e-13;
/** Below this the peer drops a total. Its default would lose the ninth digit of the mean. */
const EPSILON = 1e-18;

function die(sides: number): PMF {
  return PMF.fromMap(new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides])), EPSILON);
}

function systemI(needed: number, miss: PMF, hit: PMF, critical: PMF): PMF {
  const hits = Math.min(19, Math.max(1, 21 - needed));
  const criticals = Math.max(0, 21 - Math.max(18, needed + 5));
  const parts: [PMF, number][] = [
    [miss, (20 - hits) / 20],
    [hit, (hits - criticals) / 20],
    [critical, criticals / 20],
  ];
  return PMF.mix(parts, EPSILON);
}

export function peerGrid(): [means: number, tens: number] {
  PMF.clearCache();
  const miss = PMF.zero(EPSILON);
  let [means, tens] = [0, 0];
  for (const dice of [...[4, 6, 8, 10, 12].map(die), die(6).convolve(die(6))]) {
    const [hit, critical] = [dice.mapDamage((roll) => roll + 3), dice.mapDamage((roll) => 2 * roll + 3)];
    for (let bonus = 0; bonus <= 20; bonus++) {
      for (let ac = 10; ac <= 30; ac++) {
        const attack = systemI(ac - bonus, miss, hit, critical);
        means += attack.mean();
        tens += attack.tailProbGE(10);
      }
    }
  }
  return [means, tens];
}

function meanRounds(round: PMF, hp: number): number {
  let [standing, left, mean] = [PMF.zero(EPSILON), 1, 0];
  while (left > SETTLED) {
    mean += left;
    const totals = [...standing.convolve(round, EPSILON, true).map];
    standing = new PMF(new Map(totals.filter(([damage, { p }]) => damage < hp && p > EPSILON)), EPSILON);
    left = standing.mass();
  }
  return mean;
}

export function peerSystemI(hp: number): number {
  PMF.clearCache();
  const [hit, critical] = [die(8).mapDamage((roll) => roll + 3), die(8).mapDamage((roll) => 2 * roll + 3)];
  return meanRounds(systemI(8, PMF.zero(EPSILON), hit, critical), hp);
}

/** With +3 against AC 14 at speed 5, a 20 deals 9 on a d10 of 1 to 5 and 18 above, and earns another attack from 5. */
export function peerChecklist(hp: number): number {
  PMF.clearCache();
  const [nine, eighteen] = [PMF.delta(9, EPSILON), PMF.delta(18, EPSILON)];
  const plain: [PMF, number][] = [
    [PMF.zero(EPSILON), 0.5],
    [die(8).mapDamage((roll) => roll + 1), 0.45],
    [nine, 0.02],
  ];
  let round = PMF.zero(EPSILON);
  for (let chance = 1; chance > SETTLED; chance *= 0.03) {
    round = PMF.mix([...plain, [nine.convolve(round), 0.005], [eighteen.convolve(round), 0.025]], EPSILON);
  }
  return meanRounds(round, hp);
}
