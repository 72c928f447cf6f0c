export interface Interval {
  /** Null when no case counts towards it. */
  value: number | null;
  low: number;
  high: number;
}

export interface Rate extends Interval {
  part: number;
  whole: number;
}

/** What one case adds to a mean. Null leaves it out. */
export type Sample = [group: string, value: number | boolean | null | undefined];

const TAIL = 0.025;
const DRAWS = 1000;

/** Xorshift with a fixed seed, so that the same results always give the same interval. */
function randomIndexes(size: number): () => number {
  let state = 0x9e3779b9 | 0;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * size);
  };
}

/** A mean with its 95% interval. Cases of one task fail together, so whole groups are drawn. */
export function resample(samples: Sample[]): Rate & { groups: number } {
  const sums = new Map<string, { part: number; whole: number }>();
  const total = { part: 0, whole: 0 };
  for (const [group, value] of samples) {
    if (value === null || value === undefined) continue;
    const sum = sums.get(group) ?? { part: 0, whole: 0 };
    sums.set(group, sum);
    for (const one of [sum, total]) [one.part, one.whole] = [one.part + Number(value), one.whole + 1];
  }
  if (total.whole === 0) return { value: null, low: 0, high: 0, ...total, groups: 0 };
  const groups = [...sums.values()].sort((a, b) => a.whole - b.whole || a.part - b.part);
  const next = randomIndexes(groups.length);
  const means = Float64Array.from({ length: DRAWS }, () => {
    let [part, whole] = [0, 0];
    for (let count = groups.length; count > 0; count--) {
      const group = groups[next()] as typeof total;
      part += group.part;
      whole += group.whole;
    }
    return part / whole;
  }).sort();
  const [low = 0, high = 0] = [means[DRAWS * TAIL], means[DRAWS * (1 - TAIL) - 1]];
  return { value: total.part / total.whole, low, high, ...total, groups: groups.length };
}

/** The largest share of all groups that could differ from these, given that these all agree: the exact binomial bound. */
const unseenShare = (groups: number) => 1 - TAIL ** (1 / groups);

/** Resampling cases that all agree would claim certainty, so their interval is the exact binomial one over groups. */
export function share(samples: Sample[]): Rate {
  const { groups, ...rate } = resample(samples);
  if (rate.value === 1) return { ...rate, low: 1 - unseenShare(groups) };
  return rate.value === 0 ? { ...rate, high: unseenShare(groups) } : rate;
}

/** The mean of differences from -1 to 1. Where all groups agree, the unseen ones may lie at either end. */
export function difference(samples: Sample[]): Interval {
  const { value, low, high, groups } = resample(samples);
  if (value === null || low < high) return { value, low, high };
  const unseen = unseenShare(groups);
  return { value, low: value - unseen * (1 + value), high: value + unseen * (1 - value) };
}
