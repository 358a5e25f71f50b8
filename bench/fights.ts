// Times simulated fights beside a plain loop that has one fight and one rule written into it.
import { pathToFileURL } from "node:url";
import type { FightOptions, simulate } from "../src/index.ts";
import type { simulateOnThreads } from "../src/node/index.ts";

const FIGHTS = 500_000;
/** Long enough that starting a worker is a small part of it, as in any run for which threads matter. */
const LONG_RUN = 8_000_000;
const TURNS = 5;

function ford(times: number, fights: number): FightOptions {
  return {
    party: `Fighter (${4 * times}): AC 4, hp 9, THAC0 19, Dmg 1d8+1, SF 5`,
    foes: `Orc (${6 * times}): AC 6, hp 5, THAC0 19, Dmg 1d6, SF 4`,
    rule: "checklist",
    seed: 1,
    fights,
  };
}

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
function plainLoop(fights: number): number {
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

type Job = () => unknown;

/** The median time of each job, in milliseconds. They take turns, so that a busy machine slows all alike. */
async function race(jobs: readonly Job[], turns: number): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      times[index]!.push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[turns >> 1]!);
}

export async function benchFights(library: {
  simulate: typeof simulate;
  simulateOnThreads: typeof simulateOnThreads;
}): Promise<{ work: string; ms: number; note: string }[]> {
  for (const wins of [plainLoop(FIGHTS), library.simulate(ford(1, FIGHTS)).wins[0]]) {
    if (Math.abs(wins - 0.791) > 0.004) throw new Error(`The party won ${wins} of its fights, and should win 0.791.`);
  }
  const row = (work: string, fights: number, ms: number, more = "") => ({
    work: `${fights.toLocaleString("en")} fights, ${work}`,
    ms,
    note: `${Math.round((fights / ms) * 1_000).toLocaleString("en")} a second${more}`,
  });
  const [plain = 0, own = 0] = await race([() => plainLoop(FIGHTS), () => library.simulate(ford(1, FIGHTS))], TURNS);
  const armies = [10, 100, 1_000];
  const larger = await race(
    [1, ...armies].map((times) => () => library.simulate(ford(times, FIGHTS / times))),
    3,
  );
  const onThreads = (threads: number) => () => library.simulateOnThreads(ford(1, LONG_RUN), { threads });
  const [one = 0, two = 0] = await race([onThreads(1), onThreads(2)], 3);
  return [
    row("4 against 6: plain loop", FIGHTS, plain),
    row("4 against 6: simulate", FIGHTS, own, `, ${(plain / own).toFixed(2)} of the loop's speed`),
    ...armies.map((times, index) => {
      const cost = `, each ${((larger[index + 1]! / larger[index]!) * 10).toFixed(1)} times the cost of a tenth as many`;
      return row(`${4 * times} against ${6 * times}`, FIGHTS / times, larger[index + 1]!, cost);
    }),
    row("4 against 6: one thread", LONG_RUN, one),
    row("4 against 6: two threads", LONG_RUN, two, `, ${(one / two).toFixed(2)} times one thread's speed`),
  ];
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  const library = { ...(await import("../src/index.ts")), ...(await import("../src/node/index.ts")) };
  for (const { work, ms, note } of await benchFights(library)) console.log(`${work}: ${Math.round(ms)} ms (${note})`);
}
