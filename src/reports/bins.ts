import { type Chances, quantile } from "../dice/distribution.ts";

export interface Bins {
  readonly width: number;
  readonly bins: readonly { readonly from: number; readonly to: number; readonly chance: number }[];
  /** The chance of anything past the last bin. */
  readonly beyond: number;
}

/** Groups damage into at most `most` bins of a round width, up to where only `tail` remains. No damage stays apart. */
export function binned(chances: Chances, most: number, tail: number): Bins {
  const dealt = chances.filter(([value]) => value > 0);
  const nothing = chances.filter(([value]) => value === 0).map(([, chance]) => ({ from: 0, to: 0, chance }));
  const low = dealt[0]?.[0];
  if (low === undefined) return { width: 1, bins: nothing, beyond: 0 };
  const high = Math.max(low, quantile(chances, 1 - tail) ?? low);
  const rough = (high - low + 1) / most;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const width = power * ([1, 2, 5].find((step) => step * power >= rough) ?? 10);
  const first = Math.floor((low - 1) / width);
  const bins = Array.from({ length: Math.floor((high - 1) / width) - first + 1 }, (_, index) => {
    const from = (first + index) * width + 1;
    return { from, to: from + width - 1, chance: 0 };
  });
  let beyond = 0;
  for (const [value, chance] of dealt) {
    const bin = bins[Math.floor((value - 1) / width) - first];
    if (bin) bin.chance += chance;
    else beyond += chance;
  }
  return { width, bins: [...nothing, ...bins], beyond };
}
