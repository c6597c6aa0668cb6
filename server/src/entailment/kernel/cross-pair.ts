import type { CompiledPair } from './compiled-pair';
import { Search } from './search';
import { columnOf, rowOf, Terms } from './terms';

const terms = new Terms();
const search = new Search(terms);

/**
 * K_s of Zanzotto and Moschitti's Eq. 6, with each tree kernel normalised, for pairs compiled with one λ.
 * It is fastest when `a` stays the same from call to call.
 */
export function crossPairKernel(a: CompiledPair, b: CompiledPair): number {
  const value = maximum(a, b);
  // A search that was cut short depends on the order of its arguments, so it is made in one fixed order.
  return search.wasCapped && comesBefore(b, a) ? maximum(b, a) : value;
}

/** c_max of Eq. 1, from the placeholders of `a` to those of `b`. */
export function bestCorrespondence(a: CompiledPair, b: CompiledPair): Map<number, number> {
  let best: number[] = [];
  search.onBest = (edges) => (best = [...edges]);
  maximum(a, b);
  search.onBest = null;
  return new Map(best.map((edge) => [rowOf(edge), columnOf(edge)]));
}

/** K_T(T, T) and K_T(H, H), not normalised. */
export function selfKernel(pair: CompiledPair): { t: number; h: number } {
  terms.match(pair, pair);
  return { t: search.underIdentity(1, 0), h: search.underIdentity(0, 1) };
}

function maximum(a: CompiledPair, b: CompiledPair): number {
  terms.match(a, b);
  return search.maximum(a.scaleT * b.scaleT, a.scaleH * b.scaleH);
}

function comesBefore(a: CompiledPair, b: CompiledPair): boolean {
  const bytes = ({ buffer, byteOffset, byteLength }: Int16Array | Int32Array): Buffer =>
    Buffer.from(buffer, byteOffset, byteLength);
  const order = (part: 'keys' | 'records' | 'slots'): number => bytes(a[part]).compare(bytes(b[part]));
  return (order('keys') || order('records') || order('slots')) < 0;
}
