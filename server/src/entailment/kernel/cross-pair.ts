import type { CompiledPair } from './compiled-pair';
import { createSearch } from './search';

const { maximum, wasCapped, selfKernel } = createSearch();

/**
 * K_s of Zanzotto and Moschitti's Eq. 6, with each tree kernel normalised, for pairs compiled with one λ.
 * It is fastest when `a` stays the same from call to call.
 */
export function crossPairKernel(a: CompiledPair, b: CompiledPair): number {
  const value = maximum(a, b);
  // A search that was cut short depends on the order of its arguments, so it is made in one fixed order.
  return wasCapped() && spelt(b) < spelt(a) ? maximum(b, a) : value;
}

/** c_max of Eq. 1, from the placeholders of `a` to those of `b`. */
export function bestCorrespondence(a: CompiledPair, b: CompiledPair): Map<number, number> {
  let best = new Map<number, number>();
  maximum(a, b, (correspondence) => (best = correspondence));
  return best;
}

export { selfKernel };

const spelt = ({ keys, parents, positions, slots }: CompiledPair): string => [keys, parents, positions, slots].join();
