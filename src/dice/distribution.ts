import { CritkitError } from "../common/errors.ts";
import { withCommas } from "../common/text.ts";

/** `[value, probability]` pairs, ascending, with no zero probabilities. */
export type Chances = readonly (readonly [value: number, probability: number])[];

const SLAB = 1_024;
let slab = new Float64Array(0);
let used = 0;

/** Short arrays are cut from a shared one: making each its own would take most of a small matchup's time. */
function zeros(length: number): Float64Array {
  if (length > SLAB / 8) return new Float64Array(length);
  if (used + length > slab.length) {
    slab = new Float64Array(SLAB);
    used = 0;
  }
  used += length;
  return new Float64Array(slab.buffer, (used - length) * 8, length);
}

/** The chance of each value, ascending. It never changes. It may be one part of a whole, and so sum to less than 1. */
export class Distribution {
  readonly values: Float64Array;
  readonly chances: Float64Array;
  /** The probability cut from an endless tail. */
  readonly omitted: number;
  readonly whole: boolean;
  #tails: Float64Array | undefined;

  constructor(values: Float64Array, chances: Float64Array, omitted: number, whole: boolean) {
    this.values = values;
    this.chances = chances;
    this.omitted = omitted;
    this.whole = whole;
  }

  get size(): number {
    return this.values.length;
  }

  get least(): number {
    return this.values[0] ?? 0;
  }

  get most(): number {
    return this.values[this.values.length - 1] ?? 0;
  }

  /** `tails[i]` is the chance of `values[i]` or more. Summed from the far end, so that a small one keeps its digits. */
  get tails(): Float64Array {
    if (this.#tails) return this.#tails;
    const tails = zeros(this.size + 1);
    for (let i = this.size - 1; i >= 0; i--) tails[i] = tails[i + 1]! + this.chances[i]!;
    this.#tails = tails;
    return tails;
  }

  /** How many of the values are below `value`. */
  countBelow(value: number): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.values[middle]! < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  atLeast(value: number): number {
    return this.tails[this.countBelow(value)]!;
  }

  mean(): number {
    const { values, chances } = this;
    let mean = 0;
    for (let i = 0; i < values.length; i++) mean += values[i]! * chances[i]!;
    return mean;
  }

  pairs(): Chances {
    const pairs: [number, number][] = [];
    for (let i = 0; i < this.size; i++) pairs.push([this.values[i]!, tidy(this.chances[i]!)]);
    return pairs;
  }
}

export const NOTHING: Distribution = new Distribution(zeros(0), zeros(0), 0, true);

/** Drops the noise that summing leaves in the last digits, so that 13 faces of 20 are 0.65 and a certainty is 1. */
export function tidy(figure: number): number {
  const rounded = Math.round(figure * 1e10) / 1e10;
  return Math.abs(figure - rounded) <= Math.abs(figure) * 1e-14 ? rounded : figure;
}

/** The first value by which the chances reach `share`, or undefined if they never do. */
export function quantile(chances: Chances, share: number): number | undefined {
  let reached = 0;
  for (const pair of chances) {
    reached += pair[1];
    // A sum that is exactly a half can fall a rounding error short of it.
    if (reached >= share - 1e-12) return pair[0];
  }
  return undefined;
}

/** Whole values below this are counted in an array. */
const WIDEST_TALLY = 4_000_000;

/** Adds up chances by value, on the way to a distribution. */
export class Tally {
  cells: Float64Array = NOTHING.values;
  low: number = WIDEST_TALLY;
  high = -1;
  omitted = 0;
  /** Negative, fractional and huge values. */
  #others: Map<number, number> | undefined;

  add(value: number, chance: number): void {
    if (value >>> 0 === value && value < WIDEST_TALLY) {
      this.#cover(value, value);
      this.cells[value]! += chance;
    } else {
      this.#others ??= new Map();
      this.#others.set(value, (this.#others.get(value) ?? 0) + chance);
    }
  }

  /** Adds `weight` of a distribution, moved up by `shift`. */
  addAll(distribution: Distribution, weight: number, shift = 0): void {
    const { values, chances, size } = distribution;
    this.omitted += weight * distribution.omitted;
    if (fitsTally(distribution, shift, shift)) this.addRun(distribution, weight, shift, 0, size);
    else for (let i = 0; i < size; i++) this.add(values[i]! + shift, weight * chances[i]!);
  }

  /** The inner loop of all the odds: `addAll` for entries `from` up to `to` of whole values that are not negative. */
  addRun({ values, chances }: Distribution, weight: number, shift: number, from: number, to: number): void {
    if (from >= to) return;
    this.#cover(values[from]! + shift, values[to - 1]! + shift);
    const { cells } = this;
    for (let i = from; i < to; i++) cells[(values[i]! + shift) | 0]! += weight * chances[i]!;
  }

  clear(): void {
    if (this.high >= 0) this.cells.fill(0, this.low, this.high + 1);
    this.low = WIDEST_TALLY;
    this.high = -1;
    this.omitted = 0;
    this.#others = undefined;
  }

  finish(): Distribution {
    const { cells, low, high } = this;
    const others = this.#others;
    let size = 0;
    for (let value = low; value <= high; value++) if (cells[value]! > 0) size++;
    const odd = others ? [...others.keys()].filter((value) => others.get(value)! > 0) : undefined;
    const values = zeros(size + (odd?.length ?? 0));
    const chances = zeros(values.length);
    for (let value = low, at = 0; value <= high; value++) if (cells[value]! > 0) values[at++] = value;
    if (odd) {
      values.set(odd, size);
      values.sort();
    }
    for (let i = 0; i < values.length; i++) chances[i] = others?.get(values[i]!) ?? cells[values[i]!]!;
    return new Distribution(values, chances, this.omitted, odd?.every(Number.isInteger) ?? true);
  }

  #cover(low: number, high: number): void {
    if (low < this.low) this.low = low | 0;
    if (high <= this.high) return;
    if (high >= this.cells.length) {
      if (high >= WIDEST_TALLY) {
        throw new CritkitError("limit", `The odds reach past the limit of ${withCommas(WIDEST_TALLY)} for a total.`);
      }
      const wider = zeros(Math.min(WIDEST_TALLY, Math.max(48, high * 2)));
      if (this.high >= 0) wider.set(this.cells);
      this.cells = wider;
    }
    this.high = high | 0;
  }
}

/** Whether a distribution, moved up by any whole amount from `least` to `most`, stays in a tally's array. */
export function fitsTally(distribution: Distribution, least: number, most: number): boolean {
  return (
    distribution.whole &&
    Number.isInteger(least) &&
    distribution.least + least >= 0 &&
    distribution.most + most < WIDEST_TALLY
  );
}
